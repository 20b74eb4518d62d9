"""The fields of the editor's panels."""


def set_field(editor, name, text):
    editor.click(f"field {name}")
    editor.key("ctrl+a")
    editor.type(text)
    editor.key("Return")


def weight(editor):
    return editor.find("field room_weight").value
