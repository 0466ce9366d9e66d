"""What the user has set, and the table of keys."""

from campo_minado.storage.settings.bindings import DEFAULTS, Keymap
from campo_minado.storage.settings.preferences import Preferences
from campo_minado.storage.settings.values import CHOICES
