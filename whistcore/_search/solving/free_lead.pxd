cimport cython
from whistcore._search.solving.ducking cimport Ducking, danger
from whistcore._search.solving.layouts cimport Bits, Layout, Trick, highest
from whistcore._search.solving.search cimport Search
from whistcore._search.solving.tactics cimport Shortcut

cdef class FreeLead(Shortcut):
    cdef int _declarer
    cdef Search _search

    cdef Bits proof(self, Trick trick, int leader)

cdef class _AnyDefenderLeads(Search):
    cdef Bits between_tricks(self, Trick trick, int leader)
    @cython.locals(proof=Bits)
    cdef Bits first_card(self, Trick trick, int leader)

cdef class _SafeSuits(Shortcut):
    cdef int _declarer

    @cython.locals(cards=Bits, layout=Layout)
    cdef Bits proof(self, Trick trick, int leader)

cdef class _KeepingLow(Ducking):
    @cython.locals(cards=Bits, layout=Layout)
    cdef Bits lead(self, Trick trick, int seat, Bits untried)
    cdef Bits reply(self, Trick trick, int seat, int to_come, Bits best, int winner, Bits untried)
    cdef Bits _distinct(self, Layout layout, int seat, Bits targets)
