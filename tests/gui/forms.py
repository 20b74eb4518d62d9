"""The fields of the editor's panels."""
from driver import wait_for


def set_field(editor, name, text):
    editor.click(f"field {name}")
    editor.key("ctrl+a")
    editor.type(text)
    editor.key("Return")


def weight(editor):
    return editor.find("field room_weight").value


def console(editor):
    return editor.find("console output").value


def wait_in_console(editor, part):
    wait_for(lambda: part in console(editor), lambda: f"{part!r} in {console(editor)!r}")
