#include "app/cli/commands.h"
#include "core/features/corpus/corpus.h"
#include "core/features/images/image_vectors.h"
#include "core/features/lstm/training.h"
#include "core/io/tsv_writer.h"
#include "core/study/setting.h"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <iostream>

namespace voxicon {
namespace {

void print(const QStringList& cells) { std::cout << tsvLine(cells).toStdString() << std::flush; }

QStringList train(const LstmRecipe& recipe) {
    return {trainLstm(recipe, [](const TrainingPoint& point) {
        if (point.epoch == 1)
            print({"epoch", "loss", "validation_loss", "accuracy", "pairs_per_second"});
        if (!std::isnan(point.accuracy))
            print({toText(point.epoch), toText(point.loss), toText(point.validationLoss), toText(point.accuracy),
                   toText(qRound(point.pairsPerSecond))});
    })};
}

void addNeighbours(CLI::App& program) {
    const auto word = std::make_shared<std::string>();
    CLI::App& command = addBuilder<Model>(program, "neighbours", Tr::tr("List the words that are most like one"),
                                          [=](const Model& model) {
                                              for (const Neighbour& neighbour :
                                                   nearestNeighbours(model, QString::fromStdString(*word), 20))
                                                  print({neighbour.word, toText(neighbour.cosine)});
                                              return QStringList();
                                          },
                                          {"vectors", "entry", "senses", "type", "size"}, {{"name", "neighbours"}});
    command.get_option("--vectors")->required();
    command.add_option("WORD", *word)->required();
}

void addLayers(CLI::App& program) {
    const auto network = std::make_shared<std::string>();
    addCommand(program, "layers", Tr::tr("List the layers of an ONNX network"),
               [=] {
                   const QString path = QString::fromStdString(*network);
                   const OnnxGraph graph = readOnnx(path);
                   for (const QString& layer : graph.layers())
                       print({layer});
                   return QStringList{fill(Tr::tr("the last hidden layer is \"%1\""),
                                           inFile(path, [&] { return graph.lastHiddenLayer(); }))};
               })
        .add_option("NETWORK", *network)
        ->required();
}

void addImages(CLI::App& program) {
    const auto out = std::make_shared<std::string>();
    CLI::App& command =
        addBuilder<Model>(program, "images", Tr::tr("Make word vectors from folders of images"),
                          [=](const Model& model) { return saveImageVectors(model, QString::fromStdString(*out)); },
                          {"images", "network", "layer", "preprocess", "pool"}, {{"name", "images"}});
    for (const char* option : {"--images", "--network"})
        command.get_option(option)->required();
    command.add_option("--out", *out, Tr::tr("The vector file to write.").toStdString())->required();
}

} // namespace

void addModelCommands(CLI::App& program) {
    addBuilder<CorpusRecipe>(program, "corpus", Tr::tr("Learn word vectors from a corpus"),
                             [](const CorpusRecipe& recipe) { return QStringList{buildFromCorpus(recipe)}; });
    addBuilder<LstmRecipe>(program, "lstm", Tr::tr("Train an LSTM on sentence pairs"), train);
    addImages(program);
    addLayers(program);
    addNeighbours(program);
}

} // namespace voxicon
