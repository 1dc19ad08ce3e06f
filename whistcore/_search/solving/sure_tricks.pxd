cimport cython
from whistcore._search.solving.layouts cimport Bits, Layout, Trick
from whistcore._search.solving.tactics cimport Shortcut, side_of

cdef class SureTricks(Shortcut):
    cdef int _attackers
    cdef int[2] _needed

    cdef Bits proof(self, Trick trick, int leader)
    cdef Bits _in_trumps(self, Layout trumps, int seat, int needed)
    @cython.locals(layout=Layout, cards=Bits, entries=int, tricks=cython.int[4], winners=cython.longlong[4])
    cdef Bits _from_the_top(self, Trick trick, int leader, int needed)
    @cython.locals(layout=Layout)
    cdef Bits _under_control(self, Trick trick, int seat, bint leads, int needed)

@cython.locals(unbeaten=Bits)
cdef Bits _unbeaten(Bits own, Bits theirs, Bits ace) noexcept
cdef _set_up(Layout layout, int seat)
