"""A seat's keys sign its statements, and check the others'."""

from ui.core.network import Network

_REMEMBERED_SIGNATURES = 32


class Keys:
    def __init__(self, network: Network, private_key: str) -> None:
        self._network = network
        self.private_key = private_key
        self.public_key = network.public_key(private_key)
        self._verified: list[tuple[str, str, str]] = []

    def new_root(self) -> str:
        return self._network.new_secret()

    def sign(self, text: str) -> str:
        signature = self._network.sign_text(self.private_key, text)
        self._remember(self.public_key, text, signature)
        return signature

    def verify(self, key: str, text: str, signature: str) -> bool:
        """A statement often comes twice, alone and in its entry, and is checked only once."""
        if (key, text, signature) in self._verified:
            return True
        if is_genuine := self._network.verify_text(key, text, signature):
            self._remember(key, text, signature)
        return is_genuine

    def _remember(self, key: str, text: str, signature: str) -> None:
        self._verified = [*self._verified[-_REMEMBERED_SIGNATURES:], (key, text, signature)]
