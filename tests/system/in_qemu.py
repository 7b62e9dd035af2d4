"""One machine's life, in order, from the installer to its removal. `make test-system` runs it.

The name keeps it out of `make test`. The player is blind, as the chips are models inside the
daemon: it goes by the log, and presses what would answer any prompt.
"""

import re
import shutil

import pytest

from bloodtable.ports import Button
from tests.system import image
from tests.system.machine import PATIENCE, Machine

INSTALL = "bash /packages/install.sh --offline /packages"
STATE = "/var/lib/bloodtable"
RECORD = f"{STATE}/games/0001-blooderhood.game"
DROP_IN = "/run/systemd/system/bloodtable.service.d"
BRISK = '{"version": 1, "pace": "brisk", "known": ["blooderhood"]}'
BLANKED = "Every wired light and screen is out."


@pytest.fixture(scope="module")
def pi(tmp_path_factory):
    if missing := [program for program in image.PROGRAMS if not shutil.which(program)]:
        pytest.fail(f"Install {', '.join(missing)} first: docs/appliance.md has the command.")
    machine = Machine(tmp_path_factory.mktemp("guest"))
    image.build_disk(machine.disk)
    try:
        machine.switch_on()
        yield machine
    finally:
        machine.pull_the_plug()
        machine.disk.unlink()


def ready(pi):
    return pi.unit("SubState") == "running"


def record(pi):
    return pi.attempt(f"cat {RECORD} 2>/dev/null")[1]


def say_yes(pi):
    pi.push(1, Button.RIGHT)
    pi.push(1, Button.OK)


def play_until(pi, condition, **options):
    def press():
        pi.push(1, Button.RIGHT, 1.2)
        say_yes(pi)

    pi.wait_until(condition, press, **options)


def resume(pi):
    pi.wait_until(lambda: ready(pi))
    log = f"journalctl -q -o cat _SYSTEMD_INVOCATION_ID={pi.unit('InvocationID')}"
    pi.wait_until(lambda: "There is an unfinished game" in pi.sh(log))
    pi.wait_until(lambda: "goes on from where it stopped" in pi.sh(log), lambda: say_yes(pi))


def test_a_dry_run_changes_nothing(pi):
    assert "systemctl enable" in pi.sh(f"{INSTALL} --dry-run")
    assert pi.attempt("id bloodtable || ls /opt/bloodtable || which espeak-ng")[0] != 0


def test_the_installer_leaves_a_table_ready_with_no_network(pi):
    assert pi.sh("ls /sys/class/net") == "lo"
    status, output = pi.attempt(INSTALL)
    assert status == 0, output + pi.log()
    assert ready(pi) and pi.unit("NRestarts") == "0"
    assert pi.sh("cat /var/log/raspi-config") == "nonint do_i2c 0\nnonint do_spi 0"
    pid = pi.unit("MainPID")
    assert pi.sh(f"stat -c %U /proc/{pid}") == "bloodtable"
    assert "/usr/lib/python3/dist-packages/_lgpio" in pi.sh(f"cat /proc/{pid}/maps")
    assert pi.sh("espeak-ng --version")
    assert "nothing will light up" in pi.sh("journalctl -q -u bloodtable -p warning")


def test_the_sandbox_lets_the_kit_through_and_little_else(pi):
    """No SPI controller is emulated, so its node leads to the driver's "no such device"."""
    pi.sh(f"""set -e
        modprobe i2c-stub chip_addr=0x50; modprobe snd-dummy
        mknod -m 660 /dev/spidev0.0 c 153 0; chgrp spi /dev/spidev0.0; chmod 666 /dev/vda
        echo '{BRISK}' > {STATE}/settings.json; chown bloodtable {STATE}/settings.json
        mkdir -p {DROP_IN}
        printf '[Service]\\nExecStartPre=python3 /usr/local/lib/probe.py\\n' > {DROP_IN}/probe.conf
        systemctl daemon-reload; systemctl restart bloodtable
        rm {DROP_IN}/probe.conf; systemctl daemon-reload""")
    found = dict(line.split()[1:] for line in pi.log().splitlines() if line.startswith("probe "))
    assert BLANKED in pi.log(), pi.log()
    allowed = ("gpiochip0", "i2c-0", "ttyUSB0", "snd/controlC0", "dri/card0")
    assert found == {
        **dict.fromkeys(allowed, "opens"),
        "spidev0.0": "ENXIO",
        "vda": "EPERM",
        **dict.fromkeys((STATE, "/run/bloodtable"), "writable"),
        **dict.fromkeys(("/etc/bloodtable", "/opt/bloodtable"), "read-only"),
    }


def test_a_second_daemon_is_refused_even_as_another_user(pi):
    status, output = pi.attempt("cd /tmp; BLOODTABLE_STATE=/tmp/other bloodtable run")
    assert status == 1 and "already running this kit" in output


def test_presses_on_kernel_lines_start_a_game_while_the_date_jumps(pi):
    pi.wait_until(lambda: "The game starts" in pi.log(), lambda: pi.push(1, Button.OK))
    pi.sh("date -s '-400 days'")
    pi.wait_until(lambda: "\nvampire " in record(pi))
    pi.sh("date -s '+800 days'")
    play_until(pi, lambda: "\nfirst " in record(pi))
    assert pi.unit("NRestarts") == "0"
    assert pi.sh(f"stat -c '%U %a' {RECORD}") == "bloodtable 600"


def test_the_watchdog_restarts_a_frozen_daemon_after_blanking(pi):
    blanked = pi.log().count(BLANKED)
    pi.sh(f"kill -STOP {pi.unit('MainPID')}")
    before = record(pi)
    pi.wait_until(lambda: pi.unit("NRestarts") == "1")
    resume(pi)
    assert "Watchdog timeout" in pi.log()
    assert pi.log().count(BLANKED) == blanked + 1, pi.log()
    assert record(pi).startswith(before)


def test_the_game_outlives_the_plug_being_pulled(pi):
    told = pi.log().count(" rolls ")
    play_until(pi, lambda: pi.log().count(" rolls ") > told)
    # The watchdog's stack dump can run into a line, and the resume after it retold its turn.
    rolls = dict.fromkeys(re.findall(r"Seat \d rolls \d[^.\n]*\.", pi.log()))
    assert rolls
    pi.pull_the_plug()
    pi.switch_on()
    replayed = pi.sh(f"bloodtable replay --as table {RECORD}")
    story = iter(replayed.splitlines())
    assert all(roll in story for roll in rolls), "\n".join((*rolls, "is not in", replayed))
    resume(pi)


def test_presses_take_the_game_to_its_end(pi):
    play_until(pi, lambda: "The curse began" in pi.log(), limit=PATIENCE)
    assert '"over": true' in pi.sh(f"bloodtable replay --json {RECORD}")
    listing = pi.sh("bloodtable games")
    assert f"The table, in {STATE}/games" in listing and "won by" in listing
    assert "Run `sudo bloodtable games`" in pi.sh(
        "runuser -u nobody /usr/local/bin/bloodtable games"
    )


def test_an_upgrade_keeps_games_and_configuration(pi):
    pi.sh("printf 'seats = 6\\n' > /etc/bloodtable/config.toml")
    before = record(pi)
    pi.sh(INSTALL)
    assert ready(pi) and "The table has 6 seats" in pi.log()
    assert record(pi) == before
    assert pi.sh("ls /opt/bloodtable").split() == ["b", "current"]


def test_the_menu_powers_the_machine_off(pi):
    pi.push(1, Button.LEFT, 3)
    pi.push(1, Button.LEFT)  # round to the last item
    pi.push(1, Button.OK)
    say_yes(pi)
    pi.wait_until(lambda: not pi.on)
    assert "reboot: Power down" in pi.console.read_text()
    pi.switch_on()
    last_words = pi.sh("journalctl -q -b -1 -u bloodtable -o cat")
    assert BLANKED in last_words.split("The players have shut the table down.")[1]


def test_a_pod_adapter_is_made_quick_at_power_on(pi):
    pi.sh("udevadm settle")
    assert pi.sh("cat /sys/bus/usb-serial/devices/ttyUSB0/latency_timer") == "1"


def test_uninstalling_leaves_only_games_and_configuration(pi):
    pi.sh("bash /packages/install.sh --uninstall")
    assert pi.unit("LoadState") == "not-found"
    left = pi.sh("find /etc /opt /usr/local /var/lib -iname '*bloodtable*'").split()
    ours = "/etc/systemd/system/bloodtable.service.d"
    assert sorted(left) == ["/etc/bloodtable", ours, STATE]
    assert record(pi)
