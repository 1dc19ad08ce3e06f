import pytest
from hypothesis import HealthCheck, settings

from whistcore import strategies

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A property that takes this runs once over the two original variants, and once over the others.
each_family = pytest.mark.parametrize(
    "family", [strategies.rules(), strategies.boston_rules()], ids=["original", "boston"]
)
