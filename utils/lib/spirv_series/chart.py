"""A bar chart in SVG."""

from html import escape

ROW, LEFT, WIDTH = 22, 200, 400


def bar_chart(title: str, groups: dict[str, dict[str, float]]) -> str:
    """The first bar of each group stands out."""
    top = max(value for bars in groups.values() for value in bars.values())
    parts, y = [f'<text x="8" y="20" font-weight="bold">{escape(title)}</text>'], 30
    for group, bars in groups.items():
        parts.append(f'<text x="8" y="{y + 15}">{escape(group)}</text>')
        for index, (name, value) in enumerate(bars.items()):
            length, fill = round(WIDTH * value / top), "#aaa" if index else "#1b6ac9"
            parts += [
                f'<text x="{LEFT - 6}" y="{y + 15}" text-anchor="end">{name}</text>',
                f'<path d="M{LEFT} {y}h{length}v19H{LEFT}" fill="{fill}"/>',
                f'<text x="{LEFT + length + 6}" y="{y + 15}">{value:.1f}</text>',
            ]
            y += ROW
        y += ROW // 2
    size = f'width="{LEFT + WIDTH + 50}" height="{y}"'
    font = 'font-family="sans-serif" font-size="13"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>'
    return "\n".join([head, f'<rect {size} fill="white"/>', *parts, "</svg>\n"])
