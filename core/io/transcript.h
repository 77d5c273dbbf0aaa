#pragma once

#include "core/io/table.h"

#include <memory>

namespace voxicon {

/// The timed words of a story, without its marks for pauses and noises. A "word" may be a whole phrase.
struct Transcript {
    struct Word {
        QString text;
        double onset = 0; ///< In seconds. NaN where the aligner did not find the word.
        double offset = 0;
        int row = 0; ///< Of the table; of a TextGrid, the line.

        [[nodiscard]] bool isAligned() const { return !std::isnan(onset); }
        [[nodiscard]] double middle() const { return (onset + offset) / 2; }
    };

    QString file;
    std::vector<Word> words{};
    std::optional<Table> table{};
    QStringList notes{};

    /// Its file and line.
    [[nodiscard]] QString placeOf(const Word& word) const;
    /// Throws if the words do not come from a table that has it.
    [[nodiscard]] int column(const QString& name) const;
    [[nodiscard]] double firstOnset() const { return std::ranges::find_if(words, &Word::isAligned)->onset; }
};

/// One of a study's stories.
struct Story {
    QString name;
    std::shared_ptr<const Transcript> transcript;
};

[[nodiscard]] bool isTextGridPath(const QString& path);

/// From a TextGrid or a table. `column` names the tier or the column of the words, if the usual names do not.
[[nodiscard]] Transcript readTranscript(const QString& path, const QString& column = {});

/// Whether the table has times and a column that is named for words, as an aligner's has.
[[nodiscard]] bool namesWords(const Table& table);

/// Whether events follow each other as the words of a story do, so closely that none has a pattern of its own.
[[nodiscard]] bool areTooDenseForTrials(std::vector<double> onsets, QStringList labels);

} // namespace voxicon
