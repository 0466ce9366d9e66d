"""The child process: a replay's bytes on standard input, its facts as JSON on standard output.

It is run by its path and imports nothing of ours, so it starts quickly.
"""

import json
import sys
from typing import Any

NOT_INSTALLED = 64


def main(kind: str) -> int:
    try:
        import ms_toollib
    except ImportError:
        return NOT_INSTALLED
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # an abort must leave no core file
    video = getattr(ms_toollib, f"{kind.title()}Video")(raw_data=sys.stdin.buffer.read())
    video.parse()
    if not video.row:
        return 1  # an MVF of another version than 0.97 parses, to nothing
    print(f"\n{json.dumps(_facts(video))}")
    return 0


def _facts(video: Any) -> dict[str, object]:
    recorded = video.events
    square = video.pix_size
    events: list[tuple[int, str, int, int]] = []
    for entry in recorded:
        if (event := entry.event).is_mouse():
            mouse = event.unwrap_mouse()
            if events and events[-1][1] == "mv":
                events.pop()  # only a recording's last movement matters, for its time
            ms = round(entry.time * 1000)
            events.append((ms, mouse.mouse, mouse.y // square, mouse.x // square))
    return {
        "rows": video.row,
        "cols": video.column,
        "mines": video.mine_num,
        "bitmap": [int(cell == -1) for row in video.board for cell in row],
        "mode": video.mode,
        "won": video.is_completed,
        "player": video.player_identifier,
        "event_count": len(recorded),
        "events": events,
    }


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
