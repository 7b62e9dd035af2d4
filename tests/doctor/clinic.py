"""The doctor on a virtual kit that a test may spoil, and go back to."""

from bloodtable.app.config import load_config
from bloodtable.app.doctor.findings import Report
from bloodtable.app.doctor.rehearsal import USUAL_CONFIG, Rehearsal
from bloodtable.app.doctor.rounds import examine
from bloodtable.app.scheduler import Scheduler
from bloodtable.virtual.miswiring.build import Build
from bloodtable.virtual.miswiring.faults import FAULTS


class Clinic(Rehearsal):
    def __init__(self, folder, *faults, config=USUAL_CONFIG, at=None):
        self.config, self.told, clock = folder / "config.toml", [], Scheduler()
        self.config.write_text(config)
        build = Build(load_config(self.config).kit, clock, at)
        for fault in faults:
            FAULTS[fault](build)
        super().__init__(build, clock, folder, self.told.append)

    def examine(self, only=None, seat=None):
        examine(self.patient, self.maker, report := Report(), only, seat)
        return report

    def again(self, *faults, config=USUAL_CONFIG):
        """The same kit, built and spoilt afresh, with the configuration as it is now."""
        now = self.config.read_bytes()
        fresh = Clinic(self.config.parent, *faults, config=config)
        fresh.config.write_bytes(now)
        return fresh


def causes(report):
    return [cause.name for fault in report.faults for cause in fault.causes]


def words(report):
    return " ".join(line for f in report.faults for line in (f.headline, *f.explanations()))
