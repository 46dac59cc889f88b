// What Python gives the page to draw. game_view/guide.py explains each field of a guide.

export interface Action {
  key: string;
  label: string;
  command: string;
  release: string;
  is_main: boolean;
  is_on: boolean;
}

export interface Entry {
  key: string;
  label: string;
  line: string;
  value: string;
  command: string;
  less: string;
  more: string;
  is_range: boolean;
}

export interface Bar {
  label: string;
  count: number;
  is_marked: boolean;
}

export interface Colour {
  symbol: string;
  name: string;
  paint: number[];
  ink: number[];
  is_crossed: boolean;
}

export interface Row {
  number: number;
  code: string[];
  marks: string[];
  open: "code" | "marks" | "";
  next: number;
  picked: number;
  kept: number[];
  is_clue: boolean;
  is_marked: boolean;
  is_winner: boolean;
  said: string;
  note: string;
}

export interface Reasoning {
  title: string;
  steps: Bar[];
  action: Action | null;
  codes: string[];
  codes_line: string;
  guess: string;
  lines: string[];
  parts: Bar[];
}

export interface Guide {
  layout: "board" | "menu" | "words";
  title: string;
  standing: string;
  rules: string;
  heading: string;
  is_routine: boolean;
  lines: string[];
  notice: string;
  warning: string;
  rows: Row[];
  colours: Colour[];
  palette: "colours" | "marks" | "";
  legend: [mark: string, meaning: string][];
  reasoning: Reasoning | null;
  chart_title: string;
  bars: Bar[];
  tabs: Action[];
  entries: Entry[];
  ready_made: Entry[];
  actions: Action[];
}

/** in_browser/page.py makes it, and leaves out what has not changed. */
export interface View {
  /** Milliseconds until the board should run again. */
  wait: number;
  hertz: number;
  isTooSoon: boolean;
  guide?: Guide;
  news?: string;
  console?: string[];
  memory?: string;
}
