"""A Pi's files and commands, as the installer leaves them. It runs nothing."""

BOOT_CONFIG = "/boot/firmware/config.txt"


class VirtualComputer:
    def __init__(self, devices: list[str], gpio_chip: int) -> None:
        self.files = dict.fromkeys([*devices, f"/dev/gpiochip{gpio_chip}"], "")
        self.files["/proc/device-tree/model"] = "Raspberry Pi 4 Model B (virtual)"
        self.files[BOOT_CONFIG] = "dtparam=i2c_arm=on\n#dtparam=i2s=on\ndtparam=spi=on\n"
        self.groups = ["gpio", "i2c", "spi", "dialout"]
        self.missing_modules: set[str] = set()
        self.throttled = 0
        self.active, self.enabled = "active", "enabled"
        self._gpio_chip = gpio_chip

    def read(self, path: str) -> str | None:
        return self.files.get(path)

    def exists(self, path: str) -> bool:
        return path in self.files

    def run(self, *command: str) -> tuple[int, str]:
        match command:
            case ("id", "-u"):
                return 0, "0"
            case ("id", "-nG", user):
                return 0, " ".join([user, *self.groups])
            case ("vcgencmd", "get_throttled"):
                return 0, f"throttled={self.throttled:#x}"
            case ("systemctl", "is-active", _):
                return 3 * (self.active != "active"), self.active
            case ("systemctl", "is-enabled", _):
                return int(self.enabled != "enabled"), self.enabled
            case ("systemctl", "stop" | "start" as verb, _):
                self.active = "active" if verb == "start" else "inactive"
                return 0, ""
        return 127, f"{command[0]}: not found"

    def import_problem(self, module: str) -> str:
        name = module.rpartition(".")[2]
        return f"No module named '{name}'" if name in self.missing_modules else ""

    def header_chip(self) -> int:
        return self._gpio_chip
