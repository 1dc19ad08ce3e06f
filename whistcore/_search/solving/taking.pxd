cimport cython
from whistcore._search.solving.layouts cimport Bits, Layout, Trick, highest
from whistcore._search.solving.tactics cimport Order, side_of

cdef class Taking(Order):
    cdef int situation(self, Trick trick)
    @cython.locals(layout=Layout)
    cdef learn(self, Trick trick, int seat, int to_come, Bits card, Bits failed)
    @cython.locals(best=int, other=int, is_sequence=bint, into_the_threat=bint, is_tenace=bint, is_solid=bint)
    cdef rate_leads(self, Trick trick, Layout layout, int seat)
    @cython.locals(merit=int, is_longest=bint)
    cdef int _merit_of_suit(self, Trick trick, Layout layout, int seat)
    @cython.locals(ours=Bits, theirs=Bits, their_cards=Bits, useful=Bits, cheap=Bits)
    cdef Bits reply(self, Trick trick, int seat, int to_come, Bits best, int winner, Bits untried)
    @cython.locals(merit=int, is_guard=bint)
    cdef rate_discards(self, Trick trick, Layout layout, int seat)
