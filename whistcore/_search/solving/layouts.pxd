cimport cython

ctypedef long long Bits

cpdef Bits highest(Bits cards) noexcept

@cython.final
@cython.no_gc
cdef class Layout:
    cdef int suit, shape, seats, singletons, longest_seat, master, winners, rounds, danger
    cdef Bits holdings, cards, ace
    cdef Bits[4] held, tops
    cdef int[4] lengths, leads_rated_for, best_lead_merits, other_lead_merits, discard_merits
    cdef int[4] earned_merits, discards_rated_for, sure_tricks, losses
    cdef Bits[4] best_leads, good_leads, best_discards, sure_cards

    @cython.locals(length=int)
    cdef _share_out(self)
    cdef _find_winners(self)
    cdef Bits top_cards(self, int tricks) noexcept
    @cython.locals(cards=Bits)
    cdef Bits held_by(self, int seats) noexcept
    cdef int longer_than(self, int length) noexcept
    cdef int shortest(self, int seats) noexcept
    cdef int longest(self, int seats) noexcept

@cython.final
cdef class Layouts:
    cdef Layout nothing
    cdef list _slots

    @cython.locals(layout=Layout)
    cdef Layout find(self, int suit, Bits holdings, Bits gone)

@cython.final
cdef class Trick:
    cdef int left, goal
    cdef list suits
    cdef Layout trumps, led
    cdef Bits good_lead
    cdef Bits[4] last_good_leads, last_good_discards

    @cython.locals(cards=Bits, layout=Layout)
    cdef Bits hand(self, int seat)
    @cython.locals(cards=Bits, layout=Layout)
    cdef Bits tops(self, int seat)
    cdef Layout suit_of(self, Bits card)
