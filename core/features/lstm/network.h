#pragma once

#include "core/base/matrix.h"

#include <QHash>
#include <QStringList>

namespace voxicon {

using Floats = Array2D<float>;

/// The dense parameters of an LstmNetwork, or their gradients. In each, the last row is the bias.
struct LstmWeights {
    static constexpr int classes = 3;

    LstmWeights() = default;
    LstmWeights(int inputs, int units) : gates(inputs + units + 1, 4 * units), classifier(2 * units + 1, classes) {}

    [[nodiscard]] int units() const { return gates.columns() / 4; }
    [[nodiscard]] int inputs() const { return gates.rows() - units() - 1; }

    Floats gates;      ///< From the word, then the hidden state, to the input, forget, output and cell gates.
    Floats classifier; ///< From the premise's last state, then the hypothesis's, to the three labels.
};

/// A one-layer LSTM with its word vectors.
struct LstmNetwork {
    QStringList words;
    QHash<QString, int> rowOf;
    Floats embeddings;
    LstmWeights weights;
};

/// The last hidden state after these word vectors.
[[nodiscard]] std::vector<double> encodeSequence(const LstmNetwork& network,
                                                 const std::vector<std::vector<double>>& vectors);

[[nodiscard]] LstmNetwork readLstm(const QString& path);
void writeLstm(const LstmNetwork& network, const QString& path);

} // namespace voxicon
