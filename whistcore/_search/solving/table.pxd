cimport cython
from whistcore._search.solving.layouts cimport Bits, Layout, Trick

@cython.final
@cython.no_gc
cdef class Fact:
    cdef Bits shape, east_or_west, south_or_west, goal, proof, good_lead

@cython.final
cdef class Table:
    cdef list _slots
    cdef bint _every_card_matters
    cdef int _room

    @cython.locals(shape=Bits, east_or_west=Bits, south_or_west=Bits, layout=Layout, asked=Fact)
    cdef Fact question(self, Trick trick, int leader)
    @cython.locals(facts=list, fact=Fact)
    cdef Bits recall(self, Fact asked)
    @cython.locals(facts=list)
    cdef store(self, Fact fact)
    cdef Py_ssize_t _slot(self, Fact fact)
