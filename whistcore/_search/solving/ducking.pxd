cimport cython
from whistcore._search.solving.layouts cimport Bits, Layout, Trick, highest
from whistcore._search.solving.tactics cimport Order

cpdef int danger(Layout layout, int declarer)
@cython.locals(most=int, rounds=int)
cdef int _low_leads(Layout layout, int declarer, Bits card)

cdef class Ducking(Order):
    cdef readonly int declarer
    cdef bint _is_plain

    cdef int situation(self, Trick trick)
    @cython.locals(merit=int, other=int)
    cdef rate_leads(self, Trick trick, Layout layout, int seat)
    @cython.locals(bar=Bits)
    cdef Bits reply(self, Trick trick, int seat, int to_come, Bits best, int winner, Bits untried)
    @cython.locals(only_ducks=bint)
    cdef Bits _declare(self, Trick trick, int to_come, Bits best, Bits untried)
    @cython.locals(merit=int)
    cdef rate_discards(self, Trick trick, Layout layout, int seat)
    cdef bint is_to_come(self, int seat, int to_come) noexcept
    @cython.locals(floor=Bits)
    cdef Bits _floor(self, Layout layout, int seat, int to_come) noexcept
