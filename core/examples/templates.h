#pragma once

// The published studies, ready to be run on their data or on simulated data of its shape.

#include "core/io/cache.h"
#include "core/study/study.h"

namespace voxicon {

enum class Template { nouns1, nouns2, sentences };

struct TemplateRecipe {
    Template study = Template::nouns1;
    bool published = false;
    bool simulate = false;
    bool raw = false;
    Path data{};
    QString task{};
    Space space = Space::mni;
    Path stimuli{};
    Path vectors{};
    Path features{};
    Path peaks{};
    Path lstm{};
    Path visual{};
    Path atlases{};
    Path occipitotemporal{};
    Path ventral{};
    Path out{};
};

/// What it does, and where its files are to be had.
[[nodiscard]] QString explain(Template study);
[[nodiscard]] QString titleOf(Template study);

/// Writes the study to `recipe.out`, with simulated data beside it if that is asked for. Returns notes for the user.
QStringList writeTemplate(TemplateRecipe recipe, Cache& cache);

/// These fill in a study that has its participants.
void addNounsStudy(Study& study, const TemplateRecipe& recipe, Cache& cache, QStringList& notes);
void addSentencesStudy(Study& study, const TemplateRecipe& recipe, QStringList& notes);

/// These write the files of a recipe into `folder`, name them in it, and return the participants.
std::vector<Participant> simulateNouns(TemplateRecipe& recipe, const QString& folder);
std::vector<Participant> simulateSentences(TemplateRecipe& recipe, const QString& folder);

} // namespace voxicon
