/* Where a pose puts each piece of a rig. */
#ifndef UNDERFOOT_GFX_RIG_POSTURE_H
#define UNDERFOOT_GFX_RIG_POSTURE_H

#include "rig/rig.h"

enum {
    POSE_MAX_CLIP_NAMES = 3
};

/* The clips that would suit a pose, from the best: "windup-kick", "windup-sweep", "windup". */
typedef struct ClipNames {
    char items[POSE_MAX_CLIP_NAMES][2 * RIG_NAME_MAX_BYTES];
    int count;
} ClipNames;

ClipNames pose_clip_names(const Pose *pose);

typedef struct Skeleton {
    const Rig *rig;
    const ClipSets *shared; /* those of a still picture stand in for any clip that the rig lacks */
    Box footprint;          /* in the picture's units, as all places here are */
    bool faces_west;
} Skeleton;

typedef struct PlacedPiece {
    const Piece *piece;
    Vector pivot; /* as it is drawn */
    Affine map;
    int opacity;
} PlacedPiece;

typedef struct Posture {
    PlacedPiece items[PIECES_MAX]; /* those that show, from the back */
    int count;
    int drain; /* of FULL */
} Posture;

void posture_make(Posture *posture, const Skeleton *skeleton, const Pose *pose);

/* Whether each part that the pose says is broken has a piece that comes or goes with it. */
bool rig_shows_breaks(const Rig *rig, const Pose *pose);

#endif
