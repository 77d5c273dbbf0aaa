#include "core/io/onnx_graph.h"

#include "core/base/error.h"
#include "core/base/modules.h"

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

QByteArray OnnxGraph::exposing(const QString& layer) const {
    if (!layers().contains(layer))
        throw Error(fill(Tr::tr("it has no layer \"%1\". Did you mean \"%2\"? Its last ones are %3"), layer,
                         nearestWord(layer, layers()),
                         quotedList(layers().mid(std::max<qsizetype>(0, layers().size() - 10)))));
    QByteArray model = bytes_;
    if (!outputs_.contains(layer))
        moduleFunction<OnnxOutputAdder>("voxicon-onnx", "voxiconAddOnnxOutput")(model, layer);
    return model;
}

} // namespace voxicon
