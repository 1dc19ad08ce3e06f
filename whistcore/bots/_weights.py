"""What ``tests/benchmarks/fitting.py`` found, by the size of a hand. It writes this file."""

# The hundredths of a trick that each of ``trick_features`` adds, by the seat's role. It is alone,
# and perhaps strong or on lead; or it was joined, is joining, or has any willing partner; or it is
# the partner in a Trou; or it defends against a pair, whose tricks these are. NT is no trump.
TRICK_WEIGHTS = {
    8: {
        "leading": (-17, 6, 56, 128, 70, 36, 10, 95, 23, 71, 46, -15, 4, 51, 12),
        "alone": (-370, 118, 13, 139, 82, 38, 13, 107, 26, 53, 38, -24, 6, 3, 47),
        "joined": (194, 47, 29, 72, 38, 24, 7, 62, 17, 24, 10, -3, 2, 13, 23),
        "joining": (306, 54, 17, 41, 21, 0, 0, 74, 22, 2, 4, -11, 2, 5, 40),
    },
    13: {
        "alone": (-267, 55, 61, 150, 100, 70, 40, 110, 53, 48, 45, -15, 15, 22, 15),
        "strong": (-529, 123, -5, 141, 106, 74, 40, 94, 44, 51, 49, -2, 21, 8, 77),
        "pair": (347, 54, 29, 98, 67, 41, 24, 105, 73, 6, 13, 5, 24, 9, 22),
        "trou": (541, 45, 79, -57, 86, 49, 21, 27, 67, 8, 5, -4, 23, -21, 28),
        "pair NT": (447, 0, 0, 0, 0, 0, 0, 148, 89, -17, 11, 54, 36, 0, 2),
        "defending": (1070, -26, -104, -71, -71, -41, -19, -50, -40, -5, -11, 13, -15, 8, -39),
        "alone NT": (-199, 0, 0, 0, 0, 0, 0, 145, 75, 51, 34, 77, 35, 0, 36),
    },
}
# How steeply the chance of taking a number of tricks rises with the estimate.
STEEPNESS = {
    8: {"leading": 3.1, "alone": 2.5, "joined": 1.3, "joining": 1.3},
    13: {
        "alone": 1.9,
        "strong": 2.3,
        "pair": 1.2,
        "trou": 0.9,
        "pair NT": 0.9,
        "defending": 1.1,
        "alone NT": 1.1,
    },
}
# The hundredths that each of ``ducking_features`` adds to the log of the odds, by ``Ducking``.
DUCKING_WEIGHTS = {
    8: {
        (0, 0, False): (471, -81, -5, -20, 70, -24),
        (0, 1, False): (352, 10, -77, -8, -501, -46),
        (1, 0, False): (407, -32, -39, -36, 52, -28),
    },
    13: {
        (0, 0, False): (443, -106, 38, -29, -209, -5),
        (0, 1, False): (449, -110, 40, -31, 41, -20),
        (0, 0, True): (491, -57, -25, -18, -211, -34),
        (1, 0, False): (371, 5, -66, -29, 21, -18),
        (2, 0, False): (78, 2, -13, -13, -11, -28),
    },
}
