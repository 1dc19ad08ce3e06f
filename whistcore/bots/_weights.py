"""What ``tests/benchmarks/fitting.py`` found, by the size of a hand. It writes this file."""

# The hundredths of a trick that each of ``trick_features`` adds, by the seat's role. It is alone,
# and perhaps strong or on lead; or it was joined, is joining, or has any willing partner; or it is
# the partner in a Trou; or it defends against a pair, whose tricks these are. NT is no trump.
TRICK_WEIGHTS = {
    8: {
        "leading": (-18, 4, 59, 131, 74, 36, 9, 95, 22, 74, 48, -18, 4, 51, 11),
        "alone": (-372, 117, 6, 140, 85, 36, 10, 106, 25, 57, 39, -30, 6, 10, 39),
        "joined": (194, 46, 29, 71, 39, 25, 7, 62, 18, 24, 11, -2, 3, 14, 21),
        "joining": (305, 54, 15, 41, 20, 1, 0, 74, 23, 2, 4, -10, 3, 6, 40),
    },
    13: {
        "alone": (-298, 64, 50, 152, 104, 71, 40, 109, 52, 49, 46, -12, 16, 23, 13),
        "strong": (-33, -4, 126, 143, 108, 77, 41, 93, 42, 55, 51, -4, 21, 5, 80),
        "pair": (362, 54, 27, 98, 68, 42, 24, 106, 73, 5, 13, 6, 24, 9, 21),
        "trou": (542, 45, 78, -61, 87, 49, 21, 25, 67, 8, 5, -5, 23, -22, 28),
        "pair NT": (477, 0, 0, 0, 0, 0, 0, 145, 88, -9, 12, 45, 34, 0, 1),
        "defending": (1059, -22, -100, -68, -62, -36, -20, -44, -36, -5, -13, 13, -11, 10, -40),
        "alone NT": (-192, 0, 0, 0, 0, 0, 0, 143, 76, 50, 35, 76, 35, 0, 36),
    },
}
# How steeply the chance of taking a number of tricks rises with the estimate.
STEEPNESS = {
    8: {"leading": 3.2, "alone": 2.5, "joined": 1.3, "joining": 1.3},
    13: {
        "alone": 1.9,
        "strong": 2.2,
        "pair": 1.3,
        "trou": 0.9,
        "pair NT": 0.9,
        "defending": 1.2,
        "alone NT": 1.1,
    },
}
# The hundredths that each of ``ducking_features`` adds to the log of the odds, by ``Ducking``.
DUCKING_WEIGHTS = {
    8: {
        (0, 0, False): (476, -83, -4, -21, 75, -24),
        (0, 1, False): (351, 10, -76, -8, -498, -46),
        (1, 0, False): (407, -32, -39, -36, 52, -28),
    },
    13: {
        (0, 0, False): (441, -116, 48, -29, -142, -7),
        (0, 1, False): (451, -110, 40, -32, 42, -21),
        (0, 0, True): (489, -58, -24, -17, -168, -33),
        (1, 0, False): (372, 7, -67, -29, 22, -17),
        (2, 0, False): (84, 5, -17, -14, -10, -26),
    },
}
