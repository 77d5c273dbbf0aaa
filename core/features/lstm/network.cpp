#include "core/features/lstm/network.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/features/lstm/pass.h"
#include "core/io/files.h"

#include <QCborArray>
#include <QCborMap>
#include <QtEndian>

namespace voxicon {
namespace {

constexpr int currentFormat = 1;
constexpr QLatin1StringView kindKey("voxicon-lstm");

QByteArray toBytes(const Floats& matrix) {
    QByteArray bytes(static_cast<qsizetype>(matrix.bytes()), Qt::Uninitialized);
    qToLittleEndian<float>(matrix.values().data(), std::ssize(matrix.values()), bytes.data());
    return bytes;
}

Error notAnLstm() { return Error(Tr::tr("this is not an LSTM that Voxicon saved, or it is truncated")); }

Floats toFloats(const QCborValue& value, qint64 rows, qint64 columns) {
    const QByteArray bytes = value.toByteArray();
    if (rows < 1 || columns < 1 ||
        4.0 * static_cast<double>(rows) * static_cast<double>(columns) != static_cast<double>(bytes.size()))
        throw notAnLstm();
    Floats matrix(static_cast<int>(rows), static_cast<int>(columns));
    qFromLittleEndian<float>(bytes.constData(), std::ssize(matrix.values()), matrix.values().data());
    return matrix;
}

} // namespace

std::vector<double> encodeSequence(const LstmNetwork& network, const std::vector<std::vector<double>>& vectors) {
    Floats words(count(vectors), network.weights.inputs());
    for (int word = 0; word < words.rows(); ++word)
        std::ranges::transform(vectors[word], words.row(word).begin(),
                               [](double value) { return static_cast<float>(value); });
    const std::vector<int> sentence = indices(words.rows());
    LstmPass pass;
    const Floats state = pass.encode(network.weights, words, std::array{&sentence});
    return {state.values().begin(), state.values().end()};
}

LstmNetwork readLstm(const QString& path) {
    return inFile(path, [&] {
        const QCborMap file = QCborValue::fromCbor(readBytes(path, limits::networkBytes)).toMap();
        if (file[kindKey].toInteger() > currentFormat)
            throw Error(Tr::tr("its format is that of a newer Voxicon. Update Voxicon to open it"));
        const auto field = [&](const char* key) { return file[QLatin1StringView(key)]; };
        const qint64 inputs = std::clamp<qint64>(field("inputs").toInteger(), 0, limits::dimensions);
        const qint64 units = std::clamp<qint64>(field("units").toInteger(), 0, limits::dimensions);
        LstmNetwork network;
        for (const QCborValue word : field("words").toArray()) {
            network.rowOf.insert(word.toString(), count(network.words));
            network.words << word.toString();
        }
        network.embeddings = toFloats(field("embeddings"), network.words.size(), inputs);
        network.weights.gates = toFloats(field("gates"), inputs + units + 1, 4 * units);
        network.weights.classifier = toFloats(field("classifier"), 2 * units + 1, LstmWeights::classes);
        return network;
    });
}

void writeLstm(const LstmNetwork& network, const QString& path) {
    const QCborMap file{{kindKey, currentFormat},
                        {"inputs", network.weights.inputs()},
                        {"units", network.weights.units()},
                        {"words", QCborArray::fromStringList(network.words)},
                        {"embeddings", toBytes(network.embeddings)},
                        {"gates", toBytes(network.weights.gates)},
                        {"classifier", toBytes(network.weights.classifier)}};
    writeFile(path, file.toCborValue().toCbor());
}

} // namespace voxicon
