"""Puts a page through many sizes of screen, from the smallest phone with its browser's bars up."""

from collections.abc import Iterable

from playwright.sync_api import Page

Size = tuple[int, int]

SMALLEST: Size = (320, 454)
# The style sheets change after these heights, so a layout is at its tightest one pixel above them.
STEPS = (540, 640, 700, 760)
HEIGHTS = sorted({*range(SMALLEST[1], 900, 57), *(step + 1 for step in STEPS)})
PHONES = [(width, height) for place, height in enumerate(HEIGHTS) for width in (320, (360, 390, 430, 559)[place % 4])]
SIZES = [*PHONES, (560, 454), (667, 375), (760, 454), (844, 390), (700, 541), (768, 1024), (1000, 541), (1280, 800)]

TABLE_PARTS = """.table-bar :is(button, a), .table-notice, .table-facts, .table-seat, .table-look-back, .table-target,
    .table-board > .table-open-offer, .table-status, .table-controls :is(button, a)"""

FAULTS = """async (parts) => {
    for (let frame = 0; frame < 2; frame += 1) await new Promise(requestAnimationFrame);
    const faults = [];
    const nameOf = (part) => `${part.className} "${(part.ariaLabel ?? part.textContent).slice(0, 40)}"`;
    const boxes = [...document.querySelectorAll(parts)]
        .map((part) => [part, part.getBoundingClientRect()])
        .filter(([, box]) => box.height > 0);
    if (boxes.length === 0) faults.push("nothing is on show");
    for (const [place, [part, box]] of boxes.entries()) {
        const { clientWidth, clientHeight } = document.documentElement;
        if (box.left < 0 || box.top < 0 || box.right > clientWidth + 0.5 || box.bottom > clientHeight + 0.5)
            faults.push(`${nameOf(part)} is off the screen`);
        if (part.matches("button.table-target, .button, .table-look-back") && Math.min(box.width, box.height) < 43.9)
            faults.push(`${nameOf(part)} is too small for a finger`);
        for (const [other, { left, right, top, bottom }] of boxes.slice(0, place)) {
            const across = Math.min(box.right, right) - Math.max(box.left, left);
            const down = Math.min(box.bottom, bottom) - Math.max(box.top, top);
            if (Math.min(across, down) > 0.5 && !other.contains(part))
                faults.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
        }
    }
    // Only a long name may be cut or broken.
    for (const line of document.querySelectorAll(".fitted > span")) {
        const text = (line.querySelector("bdi") ?? line).lastChild;
        const hasLongName = /Hofstett|<b>/.test(line.textContent);
        if (!text || hasLongName || line.getBoundingClientRect().width === 0) continue;
        const range = new Range();
        range.selectNodeContents(text);
        const lines = new Set([...range.getClientRects()].map(({ top }) => top)).size;
        const isBroken = lines > text.data.split(" ").length;
        const isCut = range.getBoundingClientRect().width > line.getBoundingClientRect().width + 0.1;
        if (isBroken || isCut) faults.push(`"${text.data}" is ${isBroken ? "broken" : "cut"}`);
    }
    return faults;
}"""


def assert_all_in_sight(page: Page, parts: str = TABLE_PARTS, sizes: Iterable[Size] = SIZES) -> None:
    """At every size, `parts` are whole on the screen, cover no other, and fit a finger; and names are whole."""
    found = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        found += [f"{width}×{height}: {fault}" for fault in page.evaluate(FAULTS, parts)]
    assert not found, "\n".join(found)
