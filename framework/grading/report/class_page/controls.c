/* Controls that are useless without the script have the class "scripted", which hides them until it has run.
 */
#include "grading/report/class_page/controls.h"

/* The build generates these lines from script/. */
static const char *const script[] = {
#include "report_script.inc"
};

void write_controls(Document *page)
{
    markup(page, "<div class=\"controls\">\n"
                 "<input id=\"search\" class=\"scripted private\" type=\"search\" aria-label=\"Search\" "
                 "placeholder=\"Name, id or cause\" autocomplete=\"off\">\n"
                 "<select id=\"section\" class=\"scripted\" aria-label=\"Section\" hidden>"
                 "<option value=\"\">All sections</option></select>\n"
                 "<select id=\"order\" class=\"scripted\" aria-label=\"Order of the tiles\" hidden>"
                 "<option value=\"students\">Commonest first</option><option value=\"distance\">Furthest off "
                 "first</option>"
                 "<option value=\"time\">Earliest first</option><option value=\"blame\">By task to "
                 "blame</option></select>\n"
                 "<a id=\"hide-names\" class=\"button private\" href=\"#nameless\">Hide names</a>\n"
                 "<button id=\"show-names\" class=\"scripted\">Show names</button>\n"
                 "</div>\n<p id=\"found\" class=\"soft\" role=\"status\"></p>\n");
}

static void write_player(Document *page)
{
    markup(page,
           "<dialog id=\"player\" aria-labelledby=\"player-title\">\n"
           "<div class=\"bar\"><h2 id=\"player-title\"></h2><button id=\"previous\">Previous</button>"
           "<button id=\"next\">Next</button><button id=\"close\">Close</button></div>\n"
           "<div class=\"views\">"
           "<figure><canvas id=\"run-view\" role=\"img\" aria-label=\"This run\"></canvas>"
           "<figcaption id=\"run-caption\"></figcaption></figure>"
           "<figure id=\"reference\"><canvas id=\"reference-view\" role=\"img\" aria-label=\"The "
           "reference\"></canvas>"
           "<figcaption>The reference</figcaption></figure></div>\n"
           "<p id=\"player-message\" role=\"status\"></p>\n"
           "<div class=\"bar\"><button id=\"play\" autofocus>Play</button>"
           "<input id=\"time\" type=\"range\" value=\"0\" aria-label=\"Time\"><span id=\"clock\"></span>"
           "<select id=\"speed\" aria-label=\"Speed\"><option value=\"1\">Full speed</option>"
           "<option value=\"0.5\">Half speed</option><option value=\"0.2\">Slow</option></select>"
           "<label><input id=\"ghost\" type=\"checkbox\" checked> Ghost</label>"
           "<label><input id=\"beside\" type=\"checkbox\" checked> Side by side</label></div>\n"
           "</dialog>\n");
}

void write_script(Document *page)
{
    write_player(page);
    markup(page, "<script>\n");
    for (size_t i = 0; i < COUNT_OF(script); i++)
        fprintf(page->file, "%s\n", script[i]);
    markup(page, "</script>\n");
}
