#!/usr/bin/python3
"""Prints Ashmoor's sheets to a PDF with WebKit, which is Safari's engine, and measures the cards.

WebDriver cannot print there, so this drives WebKitGTK itself:

    xvfb-run -a scripts/print-in-webkit.py PROGRAM
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import GLib, Gtk, WebKit2

CARD_WIDTH = 63.5
IS_READY = "document.querySelector('.sheet svg path') !== null && document.fonts.status === 'loaded'"


def print_to(page: Path, pdf: Path) -> None:
    view, window = WebKit2.WebView(), Gtk.Window()
    window.add(view)
    window.show_all()
    settings, setup = Gtk.PrintSettings(), Gtk.PageSetup()
    settings.set_printer("Print to File")
    settings.set("output-uri", pdf.as_uri())
    setup.set_paper_size(Gtk.PaperSize.new("iso_a4"))
    for side in ("top", "bottom", "left", "right"):
        getattr(setup, f"set_{side}_margin")(0, Gtk.Unit.MM)
    printing = WebKit2.PrintOperation(web_view=view, print_settings=settings, page_setup=setup)
    printing.connect("finished", lambda _: Gtk.main_quit())

    def look() -> None:
        view.evaluate_javascript(IS_READY, -1, None, None, None, answered)

    def answered(_: object, result: object) -> None:
        if view.evaluate_javascript_finish(result).to_boolean():
            printing.print_()
        else:
            GLib.timeout_add(500, look)

    view.load_uri(page.as_uri())
    GLib.timeout_add(2000, look)
    GLib.timeout_add_seconds(120, Gtk.main_quit)
    Gtk.main()


def words_on(pdf: Path, page: int) -> str:
    command = ["pdftotext", "-bbox", "-f", str(page), "-l", str(page), str(pdf), "-"]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


with tempfile.TemporaryDirectory() as folder:
    page, pdf = Path(folder, "sheets.html"), Path(folder, "sheets.pdf")
    subprocess.run([sys.argv[1], "print", "ashmoor-delve", "--paper", "a4", "--out", page], check=True)
    print_to(page, pdf)
    # Each card of the first sheet's last row has its hero's name at the same place.
    lefts = [float(it) for it in re.findall(r'xMin="([\d.]+)"[^>]*>Warden<', words_on(pdf, 1))][-3:]
    width = (lefts[2] - lefts[0]) / 2 * 25.4 / 72
    print(f"A card is {width:.2f} mm wide.")
    if abs(width - CARD_WIDTH) > 0.2:
        sys.exit(f"It should be {CARD_WIDTH} mm.")
    if "cards" not in words_on(pdf, 2).lower():
        sys.exit("The second page does not have the backs.")
