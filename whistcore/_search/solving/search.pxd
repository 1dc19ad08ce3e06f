cimport cython
from whistcore._search.solving.layouts cimport Bits, Layout, Layouts, Trick
from whistcore._search.solving.table cimport Fact, Table
from whistcore._search.solving.tactics cimport Order, Shortcut

@cython.final
cdef class Budget:
    cdef public long long left

    cdef spend(self)

cdef class Search:
    cdef int attackers, _first_suit
    cdef bint _has_trump
    cdef Order _order
    cdef Shortcut _shortcut
    cdef Budget _budget
    cdef Layouts _layouts
    cdef Table _table
    cdef list _tricks

    @cython.locals(best=Bits, gone=Bits)
    cpdef bint can_force(self, hands, int leader, played, int goal)
    @cython.locals(unbeatable=Bits)
    cpdef bint can_force_with_discards(self, hands, int leader, int goal)
    @cython.locals(north=Bits, east=Bits, south=Bits, west=Bits, trick=Trick)
    cdef Trick _start(self, hands, int goal)
    @cython.locals(layout=Layout)
    cdef Bits _card(self, Trick trick, hands, number)
    cdef Bits between_tricks(self, Trick trick, int leader)
    cdef Bits first_card(self, Trick trick, int leader)
    @cython.locals(untried=Bits, refutation=Bits, failed=Bits, layout=Layout)
    cdef Bits _turn(self, Trick trick, int seat, int to_come, Bits best, int winner, Bits gone)
    @cython.locals(proof=Bits, layout=Layout, won_by_rank=bint)
    cdef Bits _after(self, Trick trick, int seat, int to_come, Bits best, int winner, Bits gone)
    @cython.locals(after=Trick, layout=Layout)
    cdef Trick _next(self, Trick trick, Bits gone, int goal)
