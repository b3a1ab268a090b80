"""Just enough of a DOM to ask questions of a served page."""

from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement

VOID = {"br", "hr", "img", "input", "link", "meta"}


class Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("document")]

    def handle_starttag(self, tag, attributes):
        element = SubElement(self.open[-1], tag, {name: value or "" for name, value in attributes})
        if tag not in VOID:
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag, f"</{tag}> on line {self.getpos()[0]} closes another tag"

    def handle_data(self, data):
        SubElement(self.open[-1], "text").text = data


def parse(html):
    parser = Parser()
    parser.feed(html)
    return parser.open[0]


def text(element):
    return "".join(element.itertext()).strip()
