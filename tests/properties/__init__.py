import pytest
from hypothesis import HealthCheck, Phase, settings

from whistcore import strategies

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    phases=set(Phase) - {Phase.explain},  # It would trace every ``find``, to no use.
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

CLASSIC_OR_CONTRACT = strategies.classic_rules() | strategies.contract_rules()
# A property that takes this runs once over those two, and once over the 13-card games.
each_family = pytest.mark.parametrize(
    "family",
    [CLASSIC_OR_CONTRACT, strategies.boston_rules()],
    ids=["classic or contract", "boston"],
)
