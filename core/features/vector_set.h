#pragma once

#include "core/base/matrix.h"
#include "core/io/cache.h"
#include "core/study/study.h"

#include <QSet>

namespace voxicon {

/// The few rows of a vocabulary that some models need.
struct VectorSet {
    struct Row {
        QString tag{};
        bool isPhrase = false;
        std::vector<double> values;
    };

    /// The mean of the word's rows that `senses` admits; `partOfSpeech` is a tag's first letter. Empty if none does.
    [[nodiscard]] std::vector<double> vectorOf(const QString& word, Senses senses, QChar partOfSpeech) const;
    [[nodiscard]] std::size_t bytes() const { return rows.size() * dimensions * sizeof(double); }

    int dimensions = 0;
    QMultiHash<QString, Row> rows{}; ///< By the word that they begin with.
    QStringList notes{};
};

/// The rows of the model's vector file for `words`.
[[nodiscard]] VectorSet readVectorSet(const Model& model, const QSet<QString>& words);

/// The positions, from 0, that the model keeps of a vector. Throws if it asks for more than there are.
[[nodiscard]] std::vector<int> keptDimensions(const Model& model, int dimensions);

struct Neighbour {
    QString word;
    double cosine = 0;
};

/// The rows of the model's vector file that are most like `word`, in the dimensions that the model keeps.
[[nodiscard]] std::vector<Neighbour> nearestNeighbours(const Model& model, const QString& word, int wanted);

} // namespace voxicon
