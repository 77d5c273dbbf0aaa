#include "core/io/onnx_graph.h"

#include "core/base/error.h"

#include <QRegularExpression>

#include <ranges>

namespace voxicon {
namespace {

// Field numbers of onnx.proto.
constexpr int modelGraph = 7;
constexpr int graphNode = 1;
constexpr int graphOutput = 12;
constexpr int nodeInput = 1;
constexpr int nodeOutput = 2;
constexpr int nodeOperation = 4;
constexpr int valueName = 1;
constexpr unsigned lengthDelimited = 2;

Error notOnnx() { return Error(Tr::tr("this is not an ONNX model, or it is truncated")); }

std::uint64_t takeVarint(QByteArrayView& bytes) {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
        const auto byte = static_cast<std::uint8_t>(bytes.front());
        bytes.slice(1);
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80)
            return value;
    }
    throw notOnnx();
}

QByteArray varint(std::uint64_t value) {
    QByteArray bytes;
    for (; value >= 0x80; value >>= 7U)
        bytes += static_cast<char>(value | 0x80U);
    return bytes + static_cast<char>(value);
}

std::vector<QByteArrayView> fieldsIn(QByteArrayView message, int number) {
    std::vector<QByteArrayView> found;
    while (!message.empty()) {
        const std::uint64_t tag = takeVarint(message);
        const std::uint64_t type = tag & 7U;
        const std::uint64_t first = type == 0 || type == lengthDelimited ? takeVarint(message) : 0;
        const std::uint64_t size = type == lengthDelimited ? first : type == 1 ? 8 : type == 5 ? 4 : 0;
        if (std::cmp_greater(size, message.size()) || (type > lengthDelimited && type != 5))
            throw notOnnx();
        if (type == lengthDelimited && std::cmp_equal(tag >> 3U, number))
            found.push_back(message.first(static_cast<qsizetype>(size)));
        message.slice(static_cast<qsizetype>(size));
    }
    return found;
}

QString firstText(QByteArrayView message, int number) {
    const std::vector<QByteArrayView> found = fieldsIn(message, number);
    return found.empty() ? QString() : QString::fromUtf8(found[0]);
}

} // namespace

QByteArray protobufField(int number, const QByteArray& content) {
    return varint(8U * number + lengthDelimited) + varint(content.size()) + content;
}

OnnxGraph::OnnxGraph(QByteArray bytes) : bytes_(std::move(bytes)) {
    for (const QByteArrayView graph : fieldsIn(bytes_, modelGraph)) {
        for (const QByteArrayView node : fieldsIn(graph, graphNode))
            nodes_.push_back({.operation = firstText(node, nodeOperation),
                              .input = firstText(node, nodeInput),
                              .output = firstText(node, nodeOutput)});
        for (const QByteArrayView output : fieldsIn(graph, graphOutput))
            outputs_ << firstText(output, valueName);
    }
    if (nodes_.empty())
        throw notOnnx();
}

QStringList OnnxGraph::layers() const {
    QStringList names;
    for (const Node& node : nodes_)
        if (!node.input.isEmpty()) // which leaves out constants
            names << node.output;
    return names;
}

QString OnnxGraph::lastHiddenLayer() const {
    static const QRegularExpression weighted("Conv|Gemm|MatMul");
    for (const Node& node : nodes_ | std::views::reverse)
        if (node.operation.contains(weighted) && layers().contains(node.input))
            return node.input;
    throw Error(
        fill(Tr::tr("it has no hidden layer before a classifier. Name one of %1 as \"layer\""), quotedList(layers())));
}

// ONNX convolves and pools with the channels first, so converted models transpose around those.
bool OnnxGraph::hasChannelsFirst(const QString& layer, bool inInput) const {
    bool turned = false;
    QString name = layer;
    for (const Node& node : nodes_ | std::views::reverse) {
        if (node.output != name)
            continue;
        if (node.operation.contains("Conv") || node.operation.endsWith("Pool"))
            return !turned;
        turned = turned != (node.operation == "Transpose");
        name = node.input;
    }
    return inInput != turned;
}

QByteArray OnnxGraph::exposing(const QString& layer) const {
    if (!layers().contains(layer))
        throw Error(fill(Tr::tr("it has no layer \"%1\". Did you mean \"%2\"? Its last ones are %3"), layer,
                         nearestWord(layer, layers()),
                         quotedList(layers().mid(std::max<qsizetype>(0, layers().size() - 10)))));
    // A message that is given twice is merged, so a second graph with one output adds that output to the first.
    return outputs_.contains(layer)
               ? bytes_
               : bytes_ +
                     protobufField(modelGraph, protobufField(graphOutput, protobufField(valueName, layer.toUtf8())));
}

} // namespace voxicon
