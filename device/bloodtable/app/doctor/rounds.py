"""The doctor's whole visit, in order: the system, the hub, the seats, the pods, and the mending."""

from collections.abc import Collection

from bloodtable.app.config import Config, ConfigError, load_config
from bloodtable.app.doctor import mend, system
from bloodtable.app.doctor.findings import Cause, Report
from bloodtable.app.doctor.hub import find_boards
from bloodtable.app.doctor.matrices import check_matrices
from bloodtable.app.doctor.pods import check_pods
from bloodtable.app.doctor.probe import Probe
from bloodtable.app.doctor.seats import check_seats
from bloodtable.app.doctor.service import service_stopped
from bloodtable.app.doctor.visit import Maker, Patient, Visit
from bloodtable.app.possession import ServiceError
from bloodtable.app.settings import FILE_NAME, load_settings
from bloodtable.drivers.wires import NoGpioError
from bloodtable.kit import Kit

_CALIBRATE = (
    "stand the seats side by side under one lamp, and run `sudo bloodtable calibrate` "
    'or choose "Calibrate light" in the table menu'
)


class NoSuchSeatError(ValueError):
    """The message says which there are."""


def examine(
    patient: Patient, maker: Maker, report: Report, only: str | None = None, seat: int | None = None
) -> None:
    """Raises `NoSuchSeatError` before anything is checked."""
    try:
        kit = (load_config(patient.config) if patient.config.exists() else Config()).kit
    except ConfigError as error:
        for line in str(error).split("\n"):
            report.add("system", "configuration", "it is refused", [Cause("config-fault", line)])
        return
    visit, areas = Visit(patient, kit, maker, report), _areas(kit, only, seat)
    if not system.check_board(visit, quietly="system" not in areas):
        return
    if "system" in areas:
        found = f"{patient.config} is good" if patient.config.exists() else "the reference kit"
        report.add("system", "configuration", found)
        system.check_system(visit)
    if areas == ["system"]:
        _offer_mends(visit)
    elif areas == ["pods"] and not kit.pod_ports:
        fix = f'add pod_ports = ["/dev/serial/by-id/..."] to {patient.config}'
        report.add("pods", "ports", "none is configured", [Cause("no-pod-ports", fix)])
    else:
        _borrow_the_kit(visit, areas, seat)


def _areas(kit: Kit, only: str | None, seat: int | None) -> list[str]:
    wired = [each.number for each in kit.seats]
    if seat is None:
        if only == "seats" and not wired:
            raise NoSuchSeatError("the configuration has no wired seats; use --only pods")
        return [only] if only else ["system", "hub", "seats", "pods"]
    area = "seats" if seat in wired else "pods"
    if area == "pods" and not (kit.pod_ports and seat > max(wired, default=0)):
        raise NoSuchSeatError(f"the configuration has no seat {seat}; its wired seats are {wired}")
    if only not in (None, area):
        raise NoSuchSeatError(f"seat {seat} is checked by --only {area}, not --only {only}")
    return [area]


def _borrow_the_kit(visit: Visit, areas: Collection[str], seat: int | None) -> None:
    try:
        with service_stopped(visit), visit.patient.hold(visit.kit):
            if "hub" in areas or "seats" in areas:
                _check_wires(visit, areas, seat)
            if "pods" in areas and visit.kit.pod_ports:
                with visit.patient.open_pods(visit.kit) as session:
                    check_pods(visit, session, seat)
                    pod_seats = list(session.pods.seating)
            else:
                pod_seats = []
            if seat is None and ("seats" in areas or "pods" in areas):
                wired = [each.number for each in visit.kit.seats if "seats" in areas]
                _check_calibration(visit, wired + pod_seats)
            _offer_mends(visit)  # now, so that the service starts with them
    except ServiceError as error:
        cause = Cause("kit-in-use", error.message.rstrip("."))
        visit.report.add("system", "kit", "it is in use, so it was not checked", [cause])


def _check_wires(visit: Visit, areas: Collection[str], seat: int | None) -> None:
    try:
        wires = visit.patient.open_wires(visit.kit)
    except NoGpioError as error:
        cause = Cause("no-gpio", str(error).rstrip("."))
        visit.report.add("system", "GPIO", "the pins cannot be opened", [cause])
        visit.report.skip("the hub and the wired seats, which need the pins")
        return
    with Probe(visit.kit, wires, visit.patient.clock) as probe:
        if visit.kit.seats:
            find_boards(visit, probe, quietly="hub" not in areas)
        if "hub" in areas:
            check_matrices(visit, probe)
            if not any(fault.check == "power" for fault in visit.report.faults):
                system.check_power(visit, "power with the matrices")
        if "seats" in areas:
            check_seats(visit, probe, seat)


def _check_calibration(visit: Visit, seats: list[int]) -> None:
    """Never a fault: the table plays without."""
    if visit.patient.state is None:
        visit.report.skip(f"the calibration, as only sudo may read it. To calibrate, {_CALIBRATE}")
    elif seats:
        gains = load_settings(visit.patient.state / FILE_NAME).gains
        missing = [str(seat) for seat in seats if seat not in gains]
        which = "" if len(missing) == len(seats) else f" at seat {', '.join(missing)}"
        seen = f"not calibrated yet{which}; {_CALIBRATE}" if missing else "every one is calibrated"
        visit.report.add("table", "light sensors", seen)


def _offer_mends(visit: Visit) -> None:
    report, path, tell = visit.report, visit.patient.config, visit.maker.tell
    report.mends = mend.changes(visit.configured, visit.kit)
    if not report.mends:
        return
    tell(f"These settings in {path} would suit the kit as it is wired:")
    for key, value in report.mends.items():
        tell(f"    {mend.spell(key, value)}")
    if not visit.agrees("mend", None, "Write them?"):
        return
    try:
        backup = mend.mend(path, visit.configured, visit.kit)
    except mend.MendError as error:
        tell(f"{path} is unchanged: {error}. You can also add the settings by hand.")
    else:
        report.mended = True
        kept = f" The old file is kept as {backup.name}." if backup else ""
        tell(f"Written.{kept} Run the doctor again to make sure.")
