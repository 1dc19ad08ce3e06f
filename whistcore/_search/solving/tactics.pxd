cimport cython
from whistcore._search.solving.layouts cimport Bits, Layout, Trick

cdef class Shortcut:
    cdef Bits proof(self, Trick trick, int leader)

cdef class Order:
    cdef readonly int attackers
    cdef readonly Bits always_matter

    @cython.locals(layout=Layout, choice=Bits, merit=int)
    cdef Bits lead(self, Trick trick, int seat, Bits untried)
    @cython.locals(layout=Layout, choice=Bits, merit=int)
    cdef Bits discard(self, Trick trick, int seat, Bits untried)
    cdef learn(self, Trick trick, int seat, int to_come, Bits card, Bits failed)
    cdef Bits reply(self, Trick trick, int seat, int to_come, Bits best, int winner, Bits untried)
    cdef int situation(self, Trick trick)
    cdef rate_leads(self, Trick trick, Layout layout, int seat)
    cdef rate_discards(self, Trick trick, Layout layout, int seat)

cpdef int side_of(int seat, int attackers) noexcept
