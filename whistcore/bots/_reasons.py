"""Why the advice player chooses a move, in each language."""

from typing import NamedTuple

import whistcore as wc


class Choice(NamedTuple):
    move: wc.Move
    reason: str  # A key of REASONS.


REASONS = {
    "en": {
        "forced": "It is your only legal move.",
        "longest": "Lead from your longest suit.",
        "avoid_void": "An opponent has run out of a suit and could trump it: lead another.",
        "draw_trumps": "Draw the defenders' trumps.",
        "keep_trumps": "The defenders have no trumps left: lead your longest side suit.",
        "cheapest": "Win the trick with the cheapest card that is enough.",
        "partner": "Your partner is winning the trick: play low.",
        "cannot_win": "You cannot win this trick: give up your least useful card.",
        "duck": "Stay under the winning card, with the highest card that does.",
        "shed": "Get rid of a dangerous card while you can.",
        "play_low": "Play low, so that somebody else takes the trick.",
        "one_trick": "Take the one trick that the Picolo needs.",
        "force": "Play low, to force a trick on the declarer.",
        "keep_low": "Keep your low cards for the declarer.",
        "deny": "The declarer still needs a trick: take this one.",
        "trump": "Name the suit in which your hand takes the most tricks.",
        "pass": "Your hand does not support a bid at this level.",
        "solo": "With this trump, your hand should take these tricks alone.",
        "join": "Your hand should add the trick that this Duo needs.",
        "raise": "Together you should still make the higher level.",
        "trou": "You hold three aces, and your partner will have the fourth.",
        "misere": "Your cards are low enough to lose every trick.",
        "picolo": "You have one sure trick, and the rest is low.",
        "chelem": "Your hand should take nearly every trick.",
    },
    "fr": {
        "forced": "C'est votre seul coup permis.",
        "longest": "Entamez dans votre couleur la plus longue.",
        "avoid_void": "Un adversaire peut couper une couleur qu'il n'a plus : changez-en.",
        "draw_trumps": "Faites tomber les atouts des défenseurs.",
        "keep_trumps": "Les défenseurs n'ont plus d'atout : jouez votre plus longue autre couleur.",
        "cheapest": "Prenez le pli avec la plus petite carte qui suffit.",
        "partner": "Votre partenaire est maître : jouez petit.",
        "cannot_win": "Vous ne pouvez pas prendre ce pli : donnez votre carte la moins utile.",
        "duck": "Restez sous la carte maîtresse, avec la plus haute carte possible.",
        "shed": "Débarrassez-vous d'une carte dangereuse tant que vous le pouvez.",
        "play_low": "Jouez petit, pour qu'un autre prenne le pli.",
        "one_trick": "Prenez l'unique pli que demande le Picolo.",
        "force": "Jouez petit, pour forcer l'attaquant à prendre un pli.",
        "keep_low": "Gardez vos petites cartes pour l'attaquant.",
        "deny": "Il manque encore un pli à l'attaquant : prenez celui-ci.",
        "trump": "Choisissez la couleur où votre main fait le plus de plis.",
        "pass": "Votre main ne permet pas d'enchérir à ce niveau.",
        "solo": "Avec cet atout, votre main devrait faire ces plis à elle seule.",
        "join": "Votre main devrait apporter le pli qui manque à ce Duo.",
        "raise": "À deux, vous devriez encore réussir le niveau supérieur.",
        "trou": "Vous avez trois as, et votre partenaire aura le quatrième.",
        "misere": "Vos cartes sont assez basses pour perdre tous les plis.",
        "picolo": "Vous avez un pli sûr, et le reste est bas.",
        "chelem": "Votre main devrait faire presque tous les plis.",
    },
}
