#include "core/io/onnx/graph.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/modules.h"
#include "core/io/files.h"

#include <QRegularExpression>

#include <ranges>

namespace voxicon {

OnnxGraph::OnnxGraph(QByteArray bytes) : bytes_(std::move(bytes)) {
    moduleFunction<OnnxOutliner>("voxicon-onnx", "voxiconOutlineOnnx")(bytes_, nodes_, outputs_);
    if (nodes_.empty())
        throw Error(Tr::tr("this is not an ONNX model, or it is truncated"));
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

QStringList OnnxGraph::chosen(const QStringList& wanted) const {
    static const QRegularExpression activation("Relu|^(Clip|Gelu|Elu|Selu|HardSwish|Mish|Tanh)$");
    QStringList found;
    for (const Node& node : nodes_)
        if (!node.input.isEmpty() &&
            (wanted.contains(node.output) || (wanted.contains("all") && node.operation.contains(activation))))
            found << node.output;
    for (const QString& layer : wanted)
        if (layer == "all" ? found.empty() : !found.contains(layer))
            throw Error(fill(Tr::tr("it has no layer \"%1\". Did you mean \"%2\"? Its last ones are %3"), layer,
                             nearestWord(layer, layers()),
                             quotedList(layers().mid(std::max<qsizetype>(0, layers().size() - 10)))));
    return found;
}

QByteArray OnnxGraph::exposing(const QStringList& layers) const {
    QByteArray model = bytes_;
    for (const QString& layer : chosen(layers))
        if (!outputs_.contains(layer))
            moduleFunction<OnnxOutputAdder>("voxicon-onnx", "voxiconAddOnnxOutput")(model, layer);
    return model;
}

OnnxGraph readOnnx(const QString& path) {
    return inFile(path, [&] { return OnnxGraph(readBytes(path, limits::networkBytes)); });
}

} // namespace voxicon
