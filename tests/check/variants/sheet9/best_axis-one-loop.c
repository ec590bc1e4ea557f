/* One loop with a penalty for the edges. It runs backward, so the last of several tied axes wins, and it
 * turns each axis round first. */
#include <hooke/sheet9/hooks.h>

static bool exists(vec3s axis)
{
    return glms_vec3_dot(axis, axis) > 0.5f;
}

int find_gap_axis(const HkBox *a, const HkBox *b, float margin, int first)
{
    int i = first;
    do {
        vec3s axis = separating_axis(a, b, i);
        if (exists(axis) && overlap_on_axis(a, b, axis).depth + margin < 0)
            return i;
        i = i == 14 ? 0 : i + 1;
    } while (i != first);
    return -1;
}

HkBestAxis find_best_axis(const HkBox *a, const HkBox *b, float face_preference)
{
    HkBestAxis best = {0};
    float best_score = FLT_MAX;
    for (int i = 14; i >= 0; i--) {
        vec3s axis = glms_vec3_negate(separating_axis(a, b, i));
        if (!exists(axis))
            continue;
        HkOverlap o = overlap_on_axis(a, b, axis);
        float score = i < 6 ? o.depth : o.depth + face_preference;
        if (score < best_score) {
            best_score = score;
            best = (HkBestAxis){i, o};
        }
    }
    return best;
}
