/* The page shows as text and form fields what the window draws in its side panel and on a body's card. */
#include "web/programs/viewer_studies.h"

#include "base/json.h"
#include "viewer/input/actions.h"
#include "viewer/input/knob_turning.h"
#include "viewer/input/study_actions.h"
#include "viewer/inspection/phase_words.h"

static void begin_array(Text *json, const char *name)
{
    json_add_name(json, name);
    text_add(json, "[");
}

static void begin_item(Text *json)
{
    json_start_item(json);
    text_add(json, "{");
}

/* Adds the text as a member, and then frees it. */
static void add_and_free(Text *json, const char *name, Text *text)
{
    json_add_text(json, name, text_string(text));
    text_free(text);
}

static void add_switch(Text *json, const char *name, bool is_set, Text *value)
{
    if (is_set)
        json_add_text(json, name, text_string(value));
    text_free(value);
}

/* The options that would start this same run again, by the names in web/links.ts. */
static void add_switches(Text *json, const Viewer *viewer)
{
    const Experiment *experiment = &viewer->playback.setup.experiment;
    const Measurements *measurements = &viewer->plots.measurements;
    Text value = {0};
    json_add_name(json, "switches");
    text_add(json, "{");
    add_switch(json, "explicit-euler", experiment->explicit_euler, &value);
    add_switch(json, "no-warm-start", experiment->no_warm_start, &value);
    text_printf(&value, "%.7g", (double)experiment->dt);
    add_switch(json, "dt", experiment->dt > 0, &value);
    text_printf(&value, "%d", experiment->passes);
    add_switch(json, "passes", experiment->passes > 0, &value);
    for (int i = 0; i < experiment->knob_count; i++)
        text_printf(&value, "%s%s=%.7g", i > 0 ? " " : "", experiment->knobs[i].name,
                    (double)experiment->knobs[i].value);
    add_switch(json, "set", experiment->knob_count > 0, &value);
    for (int i = 0; i < measurements->count; i++) {
        text_add(&value, i > 0 ? "," : "");
        measurement_print(&value, measurements->items[i]);
    }
    add_switch(json, "plots", measurements->count > 0, &value);
    text_add(json, "}");
}

void viewer_report_knobs(Text *json, const Viewer *viewer)
{
    add_switches(json, viewer);
    begin_array(json, "knobs");
    for (int i = 0; i < viewer->playback.knobs.count; i++) {
        Knob knob = viewer->playback.knobs.items[i];
        const float value = viewer_knob_value(viewer, i);
        begin_item(json);
        json_add_text(json, "name", knob.name);
        json_add_text(json, "unit", knob.unit);
        json_add_number(json, "position", (double)knob_position(&knob, value));
        json_add_bool(json, "isUsual", value == knob.usual);
        Text text = {0};
        knob.unit[0] = '\0';
        knob_print_value(&text, &knob, value);
        add_and_free(json, "value", &text);
        text_add(json, "}");
    }
    text_add(json, "]");
}

void viewer_report_bodies(Text *json, const Viewer *viewer)
{
    begin_array(json, "bodies");
    FOR_EACH (const FrameBody, body, &playback_frame(&viewer->playback)->bodies) {
        begin_item(json);
        json_add_number(json, "id", body->id);
        json_add_text(json, "name", body->name);
        json_add_bool(json, "isSoft", body->shape == FRAME_SOFT);
        text_add(json, "}");
    }
    text_add(json, "]");
}

void viewer_report_chosen_body(Text *json, const Viewer *viewer)
{
    json_add_number(json, "chosenBody", viewer->chosen_body);
    begin_array(json, "plotOffers");
    PlotOffers offers = {0};
    study_list_plots(viewer, &offers);
    FOR_EACH (const PlotOffer, offer, &offers) {
        begin_item(json);
        json_add_text(json, "label", offer->label);
        json_add_text(json, "control", offer->action.kind == DO_PLOT_LINK ? "plot-link" : "plot-body");
        json_add_number(json, "number", offer->action.number);
        json_add_bool(json, "isOn", viewer_is_on(viewer, offer->action));
        text_add(json, "}");
    }
    LIST_FREE(&offers);
    text_add(json, "]");
}

static void add_calls(Text *json, const Viewer *viewer, const StepRecord *record, const Phase *phase)
{
    Text text = {0}, inputs = {0}, outputs = {0};
    begin_array(json, "calls");
    for (size_t i = 0; i < phase->call_count; i++) {
        const HookCall *call = &record->calls.items[phase->first_call + i];
        call_print_heading(&text, call, &phase->frame, viewer->playback.setup.host->course);
        json_start_item(json);
        json_add_string(json, text_string(&text));
        text_free(&text);
        if (i == viewer->inspection.call) {
            call_print_inputs(&inputs, call);
            call_print_outputs(&outputs, call);
        }
    }
    text_add(json, "]");
    json_add_number(json, "call", (double)viewer->inspection.call);
    add_and_free(json, "inputs", &inputs);
    add_and_free(json, "outputs", &outputs);
}

void viewer_report_step(Text *json, const Viewer *viewer)
{
    const StepRecord *record = inspection_record(&viewer->inspection);
    const Phase *shown = inspection_phase(&viewer->inspection);
    /* While the next step is being worked out, the page goes on showing the last, and so keeps the focus. */
    if (shown == NULL && viewer->inspection.is_open && !viewer->inspection.is_ready &&
        !playback_never_ran(&viewer->playback))
        return;
    json_add_name(json, "step");
    text_add(json, shown != NULL ? "{" : "null");
    if (shown == NULL)
        return;
    Text text = {0};
    json_add_number(json, "number", viewer->inspection.step + 1);
    begin_array(json, "phases");
    FOR_EACH (const Phase, phase, &record->phases) {
        phase_print_name(&text, record, phase);
        json_start_item(json);
        json_add_string(json, text.chars);
        text_free(&text);
    }
    text_add(json, "]");
    json_add_number(json, "phase", (double)(shown - record->phases.items));
    json_add_text(json, "explanation", phase_explanation(shown->kind));
    phase_print_findings(&text, record, shown);
    add_and_free(json, "findings", &text);
    add_calls(json, viewer, record, shown);
    text_add(json, "}");
}
