"""The circuit board's nets agree with the firmware's settings for it, and with the data sheets."""

import re

import pytest

from mastermind.config.settings import Settings
from tests.builds import BUILDS
from tests.hardware.test_pcb_files import placed, with_number

SETTINGS = Settings(BUILDS["pcb"])
LAYOUT = SETTINGS.layout


def numbered(names):
    return {name: number for number, name in enumerate(names.split(), 1)}


# The makers' own pin orders, kept apart from KiCad's symbols so that each checks the other.
PICO = numbered(
    "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15 "
    "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 VREF 3V3 EN GND VSYS VBUS"
)
LED = numbered("DO GND DI VDD")
SHIFTER = numbered("OE A GND Y VCC")
SWITCH = numbered("VIN GND ON CT QOD VOUT")


def named(number, pins):
    (part,) = with_number(number)
    return {name: part.nets[pin] for name, pin in pins.items()}


def pico(pin):
    return named("SC0917", PICO)[pin]


def shifter(pin):
    return named("SN74AHCT1G125", SHIFTER)[pin]


def switch(pin):
    return named("TPS22917DBV", SWITCH)[pin]


def on(net):
    return [part for part in placed().values() if net in part.nets.values()]


def between(*nets):
    return [part.fields["Value"] for part in on(nets[0]) if set(part.nets.values()) == set(nets)]


def button_on(pin):
    (button,) = [part for part in with_number("B3F") if pico(pin) in part.nets.values()]
    return button


def chain():
    """The LEDs in the order that the data reaches them."""
    (resistor,) = [part for part in on(shifter("Y")) if len(part.nets) == 2]
    (net,) = set(resistor.nets.values()) - {shifter("Y")}
    waiting = {led.nets[LED["DI"]]: led for led in with_number("WS2812")}
    found = []
    while net in waiting:
        found.append(waiting.pop(net))
        net = found[-1].nets[LED["DO"]]
    return found


def microfarads(net):
    values = [re.fullmatch(r"(\d+)([nu])F", value) for value in between(net, "GND")]
    return sum(int(value[1]) / (1000 if value[2] == "n" else 1) for value in values if value)


BUTTON_PINS = SETTINGS.colour_pins + SETTINGS.control_pins


def test_the_build_lists_only_what_differs():
    def effect(line):
        settings = Settings(line)
        return vars(settings) | {"layout": vars(settings.layout)}

    lines = [line for line in BUILDS["pcb"].splitlines() if line.startswith(b"MASTERMIND_")]
    assert lines
    assert [line for line in lines if effect(line) == effect(b"")] == []


def test_the_wired_pins_are_the_ones_in_the_settings():
    wanted = [*BUTTON_PINS, SETTINGS.pixel_pin, SETTINGS.power_pin, SETTINGS.piezo_pin]
    wired = [pin for pin in PICO if len(on(pico(pin))) > 1]
    assert sorted(wired) == sorted([*wanted, "GND", "VBUS"])
    # USB borrows GP15, and a Pico that has not had its settings yet drives the default pixel pin.
    assert not {"GP15", Settings().pixel_pin} & set(wired)


@pytest.mark.parametrize("pin", BUTTON_PINS)
def test_a_button_grounds_its_own_pin(pin):
    assert set(button_on(pin).nets.values()) == {pico(pin), pico("GND")}
    assert len(on(pico(pin))) == 2


def test_the_data_runs_through_the_shifter_and_every_led():
    assert shifter("A") == pico(SETTINGS.pixel_pin)
    assert shifter("OE") == shifter("GND") == pico("GND")
    assert between(shifter("Y"), chain()[0].nets[LED["DI"]]) == ["330"]
    assert len(chain()) == len(with_number("WS2812")) == LAYOUT.count


def test_the_settings_describe_the_led_that_is_ordered():
    assert len(with_number("WS2812C-2020")) == LAYOUT.count
    assert (SETTINGS.pixel_order, SETTINGS.channel_milliamps) == ("GRB", 5)


def test_the_led_pads_lie_as_in_the_data_sheet():
    """Seen from above with DI at the top left, and measured from the middle."""
    corners = {"DI": (-1, 1), "GND": (1, 1), "VDD": (-1, -1), "DO": (1, -1)}
    for led in chain():
        (x, y), pads = led.middle, {int(pad.pin): pad.at for pad in led.pads}
        turn = 1 if pads[LED["DI"]][0] < x else -1
        for name, (across, up) in corners.items():
            assert pads[LED[name]] == pytest.approx(
                (x + turn * across * 0.915, y + turn * up * 0.55)
            )


def test_nothing_lights_before_the_firmware_runs():
    assert switch("ON") == pico(SETTINGS.power_pin)
    assert between(switch("ON"), "GND") == between(shifter("A"), "GND") == ["4.7k"]


def test_sleep_leaves_nothing_that_could_feed_the_leds():
    assert (switch("VIN"), switch("GND")) == (pico("VBUS"), pico("GND"))
    assert {led.nets[LED["VDD"]] for led in chain()} == {shifter("VCC")} == {switch("VOUT")}
    assert {led.nets[LED["GND"]] for led in chain()} == {pico("GND")}
    both = [part for part in on(switch("VOUT")) if part in on(switch("VIN"))]
    assert both == with_number("TPS22917")
    assert between(switch("QOD"), switch("VOUT")) == ["330"]


def test_inrush_is_within_usb():
    assert 0 < microfarads(pico("VBUS")) <= 10
    (ramp,) = between(switch("CT"), switch("VIN"))
    # The data sheet's slope at 5 V is 2300 mV/us for one picofarad.
    volts_per_ms = 2300 / (1000 * int(ramp.removesuffix("nF")))
    assert microfarads(switch("VOUT")) * volts_per_ms < 100  # Milliamps: one USB unit load.


def test_the_piezo_is_on_its_pin_through_a_resistor():
    (piezo,) = with_number("PS1240")
    (driven,) = set(piezo.nets.values()) - {"GND"}
    assert between(pico(SETTINGS.piezo_pin), driven) == ["330"]
