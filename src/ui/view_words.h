/* Short phrases about the present turn: what creatures mean to do, their parts and statuses, and marks. */
#ifndef UNDERFOOT_UI_VIEW_WORDS_H
#define UNDERFOOT_UI_VIEW_WORDS_H

#include "words.h"

/* Until something lands: "2 turns", or "4 moves" for a hero who is hasted. */
Words words_delay(const View *view, int turns);

/* "summons a wolf", "heals an ally". */
Words words_spell(const SpellDef *spell);

/* The most that the hero's blow can do to it just now: "strike its head for 8". Dim if that is a scratch. */
Words words_best_blow(const CreatureView *creature);

/* "charges in 2 turns", "hunting you", "after the ogre". */
Words words_intent(const View *view, const CreatureView *creature);

/* "♛Ω": a head, and a handhold that is not broken. May be empty. */
Words words_rider_signs(const CreatureView *creature, const PartDef *part);

/* "6"; "♥" for a part that has only the body's health; in brackets while it is hidden. */
Words words_part_health(const CreatureView *creature, const PartDef *part);

/* "Poisoned 3 turns"; empty for a status that is only the rules' own bookkeeping. */
Words words_status(const View *view, const StatusTimer *timer);

/* What the status does to that creature. */
Words words_status_rules(const View *view, const CreatureView *creature, const StatusDef *status);

/* "in the marked cells"; empty if the body stands in no marks but its own. */
Words words_peril(const View *view, const CreatureView *creature);

/* "The ogre's attack lands here after 2 more moves, for 4 damage." */
Words words_mark(const View *view, const MarkView *mark);

Words words_wrath_at_stake(const View *view);

/* When its rage next brings the roof down, and how much of it. Empty for one that has no rage. */
Words words_rage(const CreatureView *creature);

#endif
