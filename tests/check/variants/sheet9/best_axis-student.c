/* A student's answer: one loop keeps the best face and the best edges, and the last of a tie wins. */
#include <hooke/sheet9/hooks.h>

int find_gap_axis(const HkBox *a, const HkBox *b, float margin, int first)
{
    for (int k = 0; k < 15; k++) {
        int index = (first + k) % 15;
        vec3s axis = separating_axis(a, b, index);
        if (glms_vec3_norm(axis) == 0.0f) {
            continue;
        }
        HkOverlap o = overlap_on_axis(a, b, axis);
        if (-o.depth > margin) {
            return index;
        }
    }
    return -1;
}

HkBestAxis find_best_axis(const HkBox *a, const HkBox *b, float face_preference)
{
    HkBestAxis face = {0};
    HkBestAxis edge = {0};
    face.overlap.depth = INFINITY;
    edge.overlap.depth = INFINITY;
    for (int i = 0; i < 15; i++) {
        vec3s axis = separating_axis(a, b, i);
        if (axis.x == 0 && axis.y == 0 && axis.z == 0) {
            continue;
        }
        HkOverlap o = overlap_on_axis(a, b, axis);
        if (i <= 5 && o.depth <= face.overlap.depth) {
            face.index = i;
            face.overlap = o;
        }
        if (i >= 6 && o.depth <= edge.overlap.depth) {
            edge.index = i;
            edge.overlap = o;
        }
    }
    if (edge.overlap.depth < face.overlap.depth - face_preference) {
        return edge;
    }
    return face;
}
