"""The lines of a look's file."""


class LookText:
    def __init__(self) -> None:
        self.lines: list[str] = []

    def layer(self, head: str, remark: str) -> None:
        self.lines += ["", f"# {remark}", f"layer {head}"]

    def rule(self, head: str, pattern: str, tiles: str) -> None:
        rows = [row.split() for row in pattern.split("/") if row]
        widths = [max(map(len, column)) for column in zip(*rows)]
        drawn = ["  | " + " ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
        self.lines += ["", f"rule {head}", *drawn, f"  tiles {tiles}"]
