// The piezo's square wave. A browser allows sound only after a touch or a key.

const VOLUME = 0.05;
/** @type {{ audio: AudioContext, wave: OscillatorNode, volume: GainNode } | undefined} */
let speaker;
let wanted = 0;
let quietTimer = 0;
// An open audio device keeps the processor awake, so it is closed after this much silence.
const LINGER_MS = 3000;

function openSpeaker() {
  if (speaker) return;
  const audio = new AudioContext();
  const wave = new OscillatorNode(audio, { type: "square" });
  const volume = new GainNode(audio, { gain: 0 });
  wave.connect(volume).connect(audio.destination);
  wave.start();
  speaker = { audio, wave, volume };
  play(wanted);
}

/** @param {number} hertz 0 is silence. */
export function sound(hertz) {
  if (hertz !== wanted) play(hertz);
}

/** @param {number} hertz */
function play(hertz) {
  wanted = hertz;
  if (!speaker) {
    const isAllowed = navigator.userActivation?.hasBeenActive !== false;
    // Opening the device can take a tenth of a second, so the press is drawn first.
    if (hertz && isAllowed) requestAnimationFrame(() => setTimeout(openSpeaker));
    return;
  }
  const { audio, wave, volume } = speaker;
  clearTimeout(quietTimer);
  volume.gain.value = hertz ? VOLUME : 0;
  if (hertz) {
    wave.frequency.value = hertz;
    void audio.resume();
  } else {
    quietTimer = setTimeout(() => audio.suspend(), LINGER_MS);
  }
}

/**
 * Safari lets sound start only inside the handler of a touch or a key.
 * @param {Event} event
 */
export function allowSound(event) {
  if (event.type === "touchend") openSpeaker();
  if (speaker?.audio.state === "suspended") {
    void speaker.audio.resume();
    if (!speaker.volume.gain.value) play(0);
  }
}
