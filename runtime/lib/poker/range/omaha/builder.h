/* Builds a hand set from pieces. A piece is a tree of patterns, and a weight. */
#ifndef CT_RANGE_OMAHA_BUILDER_H
#define CT_RANGE_OMAHA_BUILDER_H

#include "poker/range/notes.h"
#include "poker/range/omaha/hand_set.h"
#include "poker/range/omaha/order.h"

enum { CT_MAX_NODES = 4096 };

/* How a node changes the hands that its earlier siblings have found. */
typedef enum ct_join { CT_OR, CT_AND, CT_BUT_NOT } ct_join;

typedef struct ct_node {
    enum { CT_NODE_LIST, CT_NODE_PATTERN, CT_NODE_STRONGEST } kind;
    ct_join join;
    unsigned end; /* a list's children follow it, up to this node */
    ct_pattern pattern;
    unsigned first_class, end_class;
    bool is_matched, has_match; /* a pattern that ignores ranks is matched once, into `matches` */
} ct_node;

typedef struct ct_builder {
    ct_hand_set *set;
    ct_range_notes *notes;
    ct_omaha_order *order; /* NULL until it is needed */
    uint64_t *suitings;    /* the hands so far, by their ranks */
    uint16_t *levels_by_hash;
    unsigned node_count; /* of the piece being read, whose root is node 0 */
    ct_node nodes[CT_MAX_NODES];
    ct_suitings matches[CT_MAX_NODES];
    ct_matcher matcher;
} ct_builder;

/* Close it whatever the status. The set is the caller's to free. */
ct_status ct_builder_open(ct_builder **builder, unsigned size, ct_hand_set *set,
                          ct_range_notes *notes);
void ct_builder_close(ct_builder *builder);

/* Adds a list, whose `end` the caller sets, or a pattern. */
ct_status ct_add_node(ct_builder *builder, const ct_scanner *text, ct_node node);

/* Gives the weight to the hands of the piece, and starts the next. Errors quote `text`. */
ct_status ct_builder_add_piece(ct_builder *builder, double weight, const ct_scanner *text);

/* Fills the set's `held`. */
void ct_builder_finish(ct_builder *builder);

#endif
