// Constraints that are a word: in, has, distinct, sorted, increasing, permutation, tree and graph.
#include "base/memory.h"
#include "format/read/reader.h"

#include <string.h>

static struct name *subject_name(struct reader *reader, const struct expression *subject,
                                 const char *word) {
    if (!bare_name(subject))
        refuse(reader, subject->place, "write a name before '%s'", word);
    return subject->name;
}

static void make_kind(struct reader *reader, struct name *name, enum name_kind kind,
                      struct place place) {
    if (name->kind != kind && (name->kind != NAME_NUMBER || name->set_from || name->decimals))
        refuse(reader, place,
               "%s is another kind of value elsewhere: a number, a word of a set, or a string",
               name->text);
    name->kind = kind;
}

static void parse_class(struct reader *reader, struct name *name) {
    const struct token *token = reader->at++;
    make_kind(reader, name, NAME_STRING, token->place);
    bool listed[256] = {false};
    char *alphabet = keep(reader, COUNT_OF(listed), 1), *end = alphabet;
    for (const char *at = token->text; *at; at++) {
        at += *at == '\\' && at[1];
        const unsigned first = (unsigned char)*at;
        at += at[1] == '-' && at[2] ? 2 : 0;
        const unsigned last = (unsigned char)*at;
        if (first <= ' ' || last > '~' || first > last)
            refuse(reader, token->place,
                   "write visible ASCII characters, or rising ranges such as a-z, with no "
                   "space; put - last, if it is one of them");
        for (unsigned letter = first; letter <= last; letter++)
            if (!listed[letter] && (!name->alphabet || name->is_letter[letter])) {
                listed[letter] = true;
                *end++ = (char)letter;
            }
    }
    if (end == alphabet)
        refuse(reader, token->place, "this leaves no character for %s", name->text);
    memcpy(name->is_letter, listed, sizeof listed);
    name->alphabet = alphabet;
    name->set_from = token->place.line;
}

int64_t word_number(struct reader *reader, const char *word) {
    struct words *words = &reader->format->words;
    size_t number = 0;
    while (number < words->count && strcmp(words->items[number], word) != 0)
        number++;
    if (number == words->count)
        WORDS_ADD(words, word);
    return (int64_t)number;
}

// Its members wait as a comparison with no second term, until the name's decimals are known.
static void parse_set(struct reader *reader, const struct expression *subject) {
    const struct place place = reader->at->place;
    if (!takes(reader, "{"))
        refuse_token(reader, "a set such as {0, 1} or {\"L\", \"R\"}, or characters such as [a-z]");
    struct comparison *set = *reader->last_comparison = keep(reader, 1, sizeof *set);
    reader->last_comparison = &set->next;
    *set = (struct comparison){.left = subject, .place = place};
    size_t room = 0;
    while (reader->at[room].kind != TOKEN_END)
        room++;
    set->members = keep(reader, room + 1, sizeof(const struct expression *));
    bool has_words = false;
    do {
        set->members[set->member_count] = parse_expression(reader);
        has_words |= set->members[set->member_count++]->operation == OP_WORD;
    } while (takes(reader, ","));
    expect(reader, "}");
    make_kind(reader, subject->name, has_words ? NAME_WORD : NAME_NUMBER, place);
    subject->name->set_from = place.line;
}

static void parse_decimals(struct reader *reader, struct name *name) {
    const struct token *count = reader->at;
    if (count->kind != TOKEN_NUMBER || count->decimals || count->number < 1 ||
        count->number > MOST_DECIMALS)
        refuse_token(reader, keep_text(reader, "a number of decimals from 1 to %d", MOST_DECIMALS));
    reader->at++;
    if (!takes(reader, "decimal"))
        expect(reader, "decimals");
    make_kind(reader, name, NAME_NUMBER, count->place);
    if (name->decimals && name->decimals != count->number)
        refuse(reader, count->place, "%s has %u decimals elsewhere", name->text, name->decimals);
    name->decimals = (unsigned)count->number;
}

static void parse_graph(struct reader *reader, struct structure *graph, bool is_tree) {
    struct graph_terms *terms = &graph->graph;
    if (graph->name_count != 2 || graph->names[0] == graph->names[1])
        refuse(reader, graph->place,
               "write the two ends of an edge first, as in (u, v) tree on 1..n");
    expect(reader, "on");
    graph->first = parse_expression(reader);
    expect(reader, "..");
    graph->last = parse_expression(reader);
    terms->tree = terms->connected = terms->acyclic = is_tree;
    while (!is_tree && sees(reader, ",") && reader->at[1].kind == TOKEN_NAME &&
           !find_name(reader, reader->at[1].text, strlen(reader->at[1].text))) {
        reader->at++;
        bool *term = takes(reader, "simple")      ? &terms->simple
                     : takes(reader, "connected") ? &terms->connected
                     : takes(reader, "directed")  ? &terms->directed
                     : takes(reader, "acyclic")   ? &terms->acyclic
                                                  : NULL;
        if (!term)
            refuse_token(reader, "simple, connected, directed or acyclic");
        *term = true;
    }
}

void parse_structure(struct reader *reader, const struct expression *subject) {
    static const char *const words[] = {[DISTINCT] = "distinct",
                                        [SORTED] = "sorted",
                                        [INCREASING] = "increasing",
                                        [PERMUTATION] = "permutation"};
    struct format *format = reader->format;
    const struct token *word = reader->at;
    if (takes(reader, "has")) {
        parse_decimals(reader, subject_name(reader, subject, "has"));
        return;
    }
    if (takes(reader, "in")) {
        struct name *name = subject_name(reader, subject, "in");
        if (reader->at->kind == TOKEN_CLASS)
            parse_class(reader, name);
        else
            parse_set(reader, subject);
        return;
    }
    if (format->structure_count == MOST_STRUCTURES)
        refuse(reader, word->place, "a format may have %d such constraints", MOST_STRUCTURES);
    struct structure *made = &format->structures[format->structure_count++];
    made->place = word->place;
    while (made->kind < GRAPH && !sees(reader, words[made->kind]))
        made->kind++;
    reader->at++;
    if (subject->operation != OP_TUPLE || (made->kind != DISTINCT && made->kind != GRAPH))
        made->names[made->name_count++] = subject_name(reader, subject, word->text);
    else
        for (; subject; subject = subject->right)
            made->names[made->name_count++] = subject_name(reader, subject->left, word->text);
    if (made->kind == GRAPH)
        parse_graph(reader, made, strcmp(word->text, "tree") == 0);
}
