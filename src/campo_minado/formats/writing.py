"""The writer of each format, by name. One raises `InputError` for what its format cannot hold."""

from campo_minado.formats import link, mbf, mbf_hex, rawvf, replay_json, tatham, text_layout

BOARD_FORMATS = {
    "text": text_layout.write,
    "mbf": mbf.write,
    "hex": mbf_hex.write,
    "tatham": tatham.write,
    "link": link.write,
}
REPLAY_FORMATS = {"json": replay_json.write, "rawvf": rawvf.write}
BINARY_FORMATS = ("mbf",)  # the others are text that ends with a newline
