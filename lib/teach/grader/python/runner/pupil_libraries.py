"""Stand-ins for the libraries that need a window or Windows, and for small ones that pupils add."""
from __future__ import annotations

import sys
import unicodedata
from types import ModuleType, SimpleNamespace
from typing import Any, Callable

from pupil_world import Patches

STAR_NAMES = {
    "turtle": """Turtle Screen Pen RawTurtle forward fd backward back bk left lt right rt goto
        setposition setx sety setheading seth home circle dot stamp undo speed position pos xcor
        ycor heading distance towards pendown pd down penup pu up pensize width pen isdown color
        pencolor fillcolor begin_fill end_fill reset clear write showturtle st hideturtle ht shape
        shapesize turtlesize bgcolor bgpic clearscreen resetscreen screensize setup title tracer
        update delay listen onkey onkeypress onclick onscreenclick ontimer mainloop done bye
        exitonclick textinput numinput colormode mode window_width window_height teleport setpos""",
    "tkinter": """Tk Toplevel Frame Label LabelFrame Button Entry Canvas Text Menu Listbox Scale
        Message Checkbutton Radiobutton Scrollbar PhotoImage StringVar IntVar BooleanVar mainloop
        END LEFT RIGHT TOP BOTTOM BOTH CENTER X Y N S E W NW NE SW SE ALL NORMAL DISABLED""",
    "tkinter.messagebox": "showinfo showwarning showerror askyesno askokcancel askquestion",
    "tkinter.simpledialog": "askstring askinteger",
    "tkinter.ttk": "", "tkinter.font": "", "tkinter.filedialog": "",
    "winsound": "Beep MessageBeep PlaySound SND_ASYNC SND_ALIAS SND_FILENAME MB_OK MB_ICONHAND",
}
HUES = ("BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE")


def ask_in_dialog(title: object = "", prompt: object = "", *_: object, **__: object) -> str:
    return input(prompt or title)


def agree_in_dialog(title: object = "", message: object = "", **_: object) -> bool:
    return input(f"{message or title} (o/n)")[:1] in "oOyY"


def tell_in_dialog(title: object = "", message: object = "", **_: object) -> None:
    print(title, message, sep="\n")


DIALOGS: dict[str, Callable[..., object]] = {
    **dict.fromkeys(("askstring", "textinput"), ask_in_dialog),
    **dict.fromkeys(("askinteger", "numinput"), lambda *v, **n: int(ask_in_dialog(*v, **n))),
    **dict.fromkeys(("askyesno", "askokcancel", "askretrycancel"), agree_in_dialog),
    **dict.fromkeys(("showinfo", "showwarning", "showerror"), tell_in_dialog),
    "askquestion": lambda *v, **n: "yes" if agree_in_dialog(*v, **n) else "no",
    "write": lambda arg="", *_, **__: print(arg),
}


class Inert(int):
    """Any part of such a library. It counts as zero, and its texts go to the screen."""

    awaits_events = False  # Whether the program expects clicks or keys in a window.

    def __new__(cls, *_: object, **__: object) -> Inert:
        return super().__new__(cls)

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        Inert.awaits_events |= name.startswith(("bind", "onkey", "onclick", "onscreen"))
        return DIALOGS.get(name, Inert())

    def __call__(self, *_: object, **named: object) -> Inert:
        Inert.awaits_events |= "command" in named
        if "text" in named:
            print(named["text"])
        return Inert()

    def __getitem__(self, key: object) -> Inert:
        return Inert()

    def __setitem__(self, key: object, value: object) -> None:
        self(**{str(key): value})

    def __iter__(self) -> Any:
        return iter((Inert(), Inert()))

    def __mro_entries__(self, bases: object) -> tuple[type, ...]:
        return (Inert,)


def palette(base: int) -> SimpleNamespace:
    codes = {hue: base + at for at, hue in enumerate(HUES)}
    codes.update({f"LIGHT{hue}_EX": codes[hue] + 60 for hue in HUES}, RESET=base + 9)
    return SimpleNamespace(**{name: f"\x1b[{code}m" for name, code in codes.items()})


def colored(text: object, color: str | None = None, on_color: str | None = None,
            *_: object, **__: object) -> str:
    codes = [f"\x1b[{base + at}m" for base, name in ((30, color), (40, on_color))
             for at, hue in enumerate(HUES) if str(name).upper().endswith(hue)]
    return f"{''.join(codes)}{text}\x1b[0m"


def unidecode(text: str, *_: object, **__: object) -> str:
    """For Latin letters only."""
    for sign, plain in zip("œŒæÆß’", ("oe", "OE", "ae", "AE", "ss", "'")):
        text = text.replace(sign, plain)
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()


def replace_libraries(patches: Patches, text: str, has_key: bool) -> None:
    def add(name: str, **parts: object) -> None:
        module = ModuleType(name)
        vars(module).update(parts, __getattr__=Inert().__getattr__, __path__=[])
        patches.put(sys.modules, name, module)

    for name, names in STAR_NAMES.items():
        add(name, __all__=names.split())
    if "msvcrt" in text:
        patches.put(sys.modules, "msvcrt", SimpleNamespace(
            getch=lambda: b"\r", getwch=lambda: "\r", kbhit=lambda: False))
    if "windll" in text:
        import ctypes
        patches.set(ctypes, windll=Inert())
    if "colorama" in text:  # The real one strips colours that do not go to a terminal.
        style = SimpleNamespace(BRIGHT="\x1b[1m", DIM="\x1b[2m", NORMAL="\x1b[22m",
                                RESET_ALL="\x1b[0m")
        add("colorama", Fore=palette(30), Back=palette(40), Style=style,
            __all__=["Fore", "Back", "Style", "init", "deinit", "just_fix_windows_console"])
    if "termcolor" in text:
        add("termcolor", colored=colored, __all__=["colored", "cprint"],
            cprint=lambda *values, end="\n", **named: print(colored(*values, **named), end=end))
    if "unidecode" in text and has_key:  # Under roles, a missing library is to check.
        add("unidecode", unidecode=unidecode, __all__=["unidecode"])
    if "IPython" in text and "IPython" not in sys.modules:
        import importlib.util
        if not importlib.util.find_spec("IPython"):
            add("IPython")
            add("IPython.display", display=print, __all__=["display", "clear_output"])
