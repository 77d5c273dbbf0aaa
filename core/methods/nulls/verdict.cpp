#include "core/methods/nulls/verdict.h"

namespace voxicon {
namespace {

/// With so many, the flips cannot give p ≤ 0.05.
constexpr int tooFewRuns = 5;

QString aspectsIn(const Resemblance& resemblance) {
    QStringList names;
    for (const Aspect aspect : aspects)
        if (resemblance.in(aspect))
            names << aspectName(aspect);
    return names.join(Tr::tr(", "));
}

/// Of those who have trials.
QStringList withoutOrder(const AnalysisPlan& plan, std::optional<int> participant) {
    QStringList ids;
    for (int person = 0; person < count(plan.schedules); ++person)
        if (participant.value_or(person) == person && !plan.schedules[person].knowsOrder())
            ids << plan.data->study.participants[person].id;
    return ids;
}

/// Empty unless the row's p is held up by the number of runs.
QString limitOfFlips(const AnalysisPlan& plan, const Resemblance& resemblance, std::optional<int> participant) {
    int runs = 1;
    for (int person = 0; person < plan.participantCount(); ++person)
        runs += participant.value_or(person) == person ? plan.schedules[person].flippable() - 1 : 0;
    return resemblance.needs(NullKind::flips) && runs <= tooFewRuns
               ? fill(Tr::tr("With so few runs, p cannot fall below 1/%1, and so cannot reach 0.05."), 1 << (runs - 1))
               : QString();
}

QString consequence(const AnalysisPlan& plan, const Resemblance& resemblance, std::optional<int> participant) {
    if (plan.analysis.inference == Inference::stimuli)
        return Tr::tr("Noise alone can score well, and this analysis's p does not allow for that.");
    if (resemblance.blind && plan.method->fitsTrials)
        return Tr::tr("This design cannot tell the model from noise.") + ' ' +
               Tr::tr("That takes several runs, in different orders, whose classes have trials of about one length.");
    if (resemblance.blind)
        return Tr::tr("This design cannot tell the model from noise.") + ' ' +
               Tr::tr("That takes several runs, in different orders, each with stimuli that differ in the model.");
    return (Tr::tr("Noise alone can score well, so chance and p allow for that.") + ' ' +
            limitOfFlips(plan, resemblance, participant))
        .trimmed();
}

} // namespace

QString aspectName(Aspect aspect) {
    return std::array{Tr::tr("shared runs"), Tr::tr("the order of trials"), Tr::tr("the number of trials"),
                      Tr::tr("the length of trials")}[static_cast<int>(aspect)];
}

QString designVerdict(const AnalysisPlan& plan, int model, std::optional<int> participant) {
    if (plan.story)
        return plan.analysis.interleave
                   ? Tr::tr(
                         "Neighbouring volumes share their noise, and these folds train on one to predict the other.")
                   : Tr::tr("Whole stretches of the story are held out, and each is cleaned alone, so the folds share "
                            "no noise.");
    const Resemblance& resemblance = plan.checks[model].of(participant);
    const QString& name = plan.models[model].name;
    QStringList sentences;
    const Resemblance& average = plan.checks[model].average;
    if (resemblance.any())
        sentences << (aspectsIn(resemblance).isEmpty()
                          ? fill(Tr::tr("On average over the participants, the design resembles “%1” in %2."), name,
                                 aspectsIn(average))
                          : fill(Tr::tr("The design resembles “%1” in %2."), name, aspectsIn(resemblance)))
                  << consequence(plan, resemblance, participant);
    else if (!participant && plan.checks[model].anywhere())
        sentences << fill(Tr::tr("The design does not resemble “%1” on average, but does for some participants."),
                          name);
    else
        sentences << fill(Tr::tr("Nothing that is known of the design resembles “%1”."), name);
    QStringList some;
    if (!participant)
        for (int person = 0; person < plan.participantCount(); ++person)
            if (!aspectsIn(plan.checks[model].participants[person]).isEmpty())
                some << plan.data->study.participants[person].id;
    if (!some.empty() && 4 * count(some) <= plan.participantCount())
        sentences << fill(Tr::tr("Taken one by one, it shows only in %1."), quotedList(some));
    if (!withoutOrder(plan, participant).empty())
        sentences << Tr::tr("The order of trials is unknown, and was not checked.");
    return sentences.join(' ');
}

QStringList inferenceNotes(const AnalysisPlan& plan) {
    const int people = plan.participantCount();
    QStringList notes;
    for (int model = 0; model < count(plan.models); ++model) {
        std::map<QString, QStringList> concerned;
        for (int person = 0; person < people; ++person)
            if (plan.checks[model].participants[person].any())
                concerned[designVerdict(plan, model, person)] << plan.data->study.participants[person].id;
        if (people > 1 && plan.checks[model].average.any())
            notes << fill(Tr::tr("%1: %2"), Tr::tr("for all together"), designVerdict(plan, model, std::nullopt));
        for (const auto& [verdict, ids] : concerned)
            notes << fill(Tr::tr("%1: %2"), quotedList(ids), verdict);
        if (!plan.untested[model].isEmpty() && plan.scorer->problemWith(model).isEmpty())
            notes << fill(Tr::tr("no p for \"%1\", because %2"), plan.models[model].name, plan.untested[model]);
    }
    if (plan.permutations == 0)
        return notes;
    if (const QStringList ids = withoutOrder(plan, std::nullopt); !ids.empty())
        notes << fill(Tr::tr("the order of trials was not checked for %1. A table of trials can give it in a column "
                             "\"onset\" or \"trial\""),
                      quotedList(ids));
    if (plan.analysis.inference == Inference::stimuli)
        notes << Tr::tr("p allows only for the stimuli, not for the design or the participants");
    else if (people > 1 && people < enoughParticipants)
        notes << fill(Tr::tr("the mean's p holds only in these participants; a test over participants needs %1"),
                      enoughParticipants);
    return notes;
}

QString decidingSource(const AnalysisPlan& plan, int model, const Score& score) {
    if (!plan.untested[model].isEmpty())
        return fill(Tr::tr("No p, because %1."), plan.untested[model]);
    if (score.design.blind && !score.stimuliOnly)
        return Tr::tr("This design cannot tell the model from noise.");
    const double p = score.p();
    if (std::isnan(p))
        return {};
    if (score.stimuliOnly)
        return Tr::tr("This analysis allows only for the stimuli.");
    QString text = p == score.pStimuli() ? Tr::tr("The stimuli decide: other labels could score as high this often.")
                   : p == score.design.p
                       ? Tr::tr("The design decides: its noise alone could score as high this often.")
                       : Tr::tr("The participants decide: they differ so much that the mean could be luck this often.");
    if (score.design.leastP > 0.05)
        text += ' ' + Tr::tr("There are too few runs for p to reach 0.05.");
    if (score.people > 0 && !score.isOverParticipants())
        text += ' ' + fill(Tr::tr("With fewer than %1, it holds only in these participants."), enoughParticipants);
    return text;
}

} // namespace voxicon
