// One libFuzzer target for each parser, chosen by VOXICON_FUZZ. A parser may throw an Error, and do nothing else.

#include "core/data/raw/glm.h"
#include "core/features/corpus/sentences.h"
#include "core/io/bare_matrix.h"
#include "core/io/dissimilarity_table.h"
#include "core/io/files.h"
#include "core/io/freesurfer.h"
#include "core/io/inference_pairs.h"
#include "core/io/label_names.h"
#include "core/io/nifti.h"
#include "core/io/numpy/npy.h"
#include "core/io/other_headers.h"
#include "core/io/other_layouts.h"
#include "core/io/surface_files.h"
#include "core/io/table.h"
#include "core/io/transcript.h"
#include "core/io/vector_file.h"
#include "core/io/workbook.h"
#include "core/pipeline/study_file.h"

#include <QTemporaryDir>
#include <nlohmann/json.hpp>
#include <zip.h>

namespace voxicon {
namespace {

struct Target {
    QString ending;
    QByteArray seed;
    std::function<void(const QString& path, const QByteArray& bytes)> parse;
};

void parseTable(const QString& path, const QByteArray& /*bytes*/) {
    const Table table = Table::read(path);
    std::ignore = table.rowsOf(table.labels());
    std::ignore = table.numbers(indices(table.rows()), table.valueColumns());
}

void parseImage(const QString& path, const QByteArray& /*bytes*/) {
    NiftiReader reader(path);
    std::vector<float> values(reader.grid().cells());
    reader.readNext(values);
    std::ignore = reader.grid().cellsAround(reader.grid().bounds());
}

void parseTiming(const QString& path, const QByteArray& bytes) {
    const Path file{path};
    const Participant participant{.id = {}, .prepare = {.tr = 2}};
    const Run run =
        bytes.contains("onset") ? Run{.bold = {"run"}, .events = file} : Run{.bold = {"run"}, .timings = {{"a", file}}};
    RunTiming timing = readTiming(run, participant, {.grid = Grid::single(), .volumes = 12});
    leaveOutUnseenTrials(timing, participant.prepare.hrf);
    std::ignore = modelRun(timing, participant.prepare);
}

void parseWords(const QString& path, const QByteArray& /*bytes*/) { std::ignore = readTranscript(path).firstOnset(); }

void parseSurface(const QString& path, const QByteArray& /*bytes*/) { std::ignore = readSurfaceData({path}); }

/// The bytes are those of a sheet, and after a zero those of its strings and styles: a zip's checksums would turn
/// nearly every other change away.
void parseWorkbook(const QString& path, const QByteArray& bytes) {
    const QByteArrayList parts = bytes.split(0);
    const std::map<std::string, QByteArray> entries{
        {"xl/workbook.xml", "<workbook xmlns:r='r'><sheet name='a' r:id='a'/></workbook>"},
        {"xl/_rels/workbook.xml.rels", "<Relationships><Relationship Id='a' Target='a.xml'/></Relationships>"},
        {"xl/a.xml", parts.value(0)},
        {"xl/sharedStrings.xml", parts.value(1)},
        {"xl/styles.xml", parts.value(2)}};
    zip_t* archive = zip_open(qUtf8Printable(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, content] : entries)
        zip_set_file_compression(
            archive,
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, content.data(), content.size(), 0), 0),
            ZIP_CM_STORE, 0);
    zip_close(archive);
    std::ignore = sheetAsText(path, 1 << 24);
}

void parseSquare(const QString& path, const QByteArray& /*bytes*/) {
    const QStringList labels{"a", "b", "c"};
    std::ignore = similarityFromTable(labelledIfBare(completedIfSquare(Table::read(path)), labels, true), labels);
}

void parseLayouts(const QString& path, const QByteArray& /*bytes*/) {
    std::ignore = inUsualLayout(inUsualLayout(squareIfPairs(Table::read(path)), {}), {"a", "b"});
}

std::map<QString, Target> targets() {
    return {
        {"table", {"tsv", "title\nstimulus;\"a\";b\r\ncat;1,5;NA\ndog;2;3\n", parseTable}},
        {"nifti",
         {"nii", encodeNiftiHeader({.grid = Grid({2, 2, 2}, identityAffine), .datatype = 16}, 4) + QByteArray(32, 1),
          parseImage}},
        {"npy",
         {"npy",
          QByteArray("\x93NUMPY\1\0\x3c\0", 10) + "{'descr': '<f8', 'fortran_order': False, 'shape': (2, 1), }\n" +
              QByteArray(16, 1),
          [](const QString& path, const QByteArray&) { std::ignore = readNpy(path, ArrayDepth::contents, 1 << 30); }}},
        {"vectors",
         {"vec", "2 2\ncat 1 2\ndog 3 4e1\n",
          [](const QString& path, const QByteArray&) {
              std::ignore = looksLikeVectors(path);
              scanVectors(
                  path, {}, [](std::string_view) { return true; }, [](std::string_view, std::span<const double>) {});
          }}},
        {"study",
         {"voxicon",
          R"({"format":1,"stimuli":"s","participants":[{"id":"a","runs":[{"bold":"b"}]}],"models":[{"name":"m","vectors":"v","grid":{"size":[1,2]}}],)"
          R"("regions":[{"name":"r","union":[{"sphere":{"center":[1,2,3],"radius":4}}]}],"analyses":[{"name":"a","method":"rsa","where":{"a":["b"]}}]})",
          [](const QString& path, const QByteArray&) { std::ignore = toJson(readStudy(path)).dump(); }}},
        {"corpus",
         {"conllu", "# newdoc\n1\tA\ta\tDET\tDT\t_\t2\tdet\t_\t_\n2\tcat\tcat\tNOUN\tNN\t_\t0\troot\t_\t_\n\n",
          [](const QString& path, const QByteArray&) {
              forEachSentence(path, DocumentUnit::paragraph, [](std::span<const CorpusToken> tokens, bool) {
                  if (std::ranges::any_of(tokens,
                                          [&](const CorpusToken& token) { return token.head >= count(tokens); }))
                      std::abort();
              });
          }}},
        {"pairs",
         {"txt",
          "gold_label\tsentence1\tsentence2\nneutral\ta "
          "b\tc\n{\"gold_label\":\"-\",\"sentence1\":\"a\",\"sentence2\":\"b\"}\n",
          [](const QString& path, const QByteArray&) {
              readInferencePairs(path, [](const QString&, const QString&, int) {});
          }}},
        {"names",
         {"txt", "index,name\n1,\"a, b\"\n2 0 0 0 c_d 2\n",
          [](const QString& path, const QByteArray&) { std::ignore = readLabelNames(path); }}},
        {"textgrid",
         {"TextGrid", R"("ooTextFile" "TextGrid" 0 2 <exists> 1 "IntervalTier" "words" 0 2 2 0 1 "a ""b""" 1 2 "sp")",
          parseWords}},
        {"words", {"csv", "word,onset,offset,type\na,0.5,1,words\nb,,,words\nc,2,3,words\n", parseWords}},
        {"gifti",
         {"L.gii",
          R"(<GIFTI><LabelTable><Label Key="1">a</Label></LabelTable><DataArray Intent="NIFTI_INTENT_LABEL" DataType="NIFTI_TYPE_INT32" )"
          R"(Dimensionality="2" Dim0="2" Dim1="1" Encoding="Base64Binary"><Data>AQAAAAEAAAA=</Data></DataArray></GIFTI>)",
          parseSurface}},
        {"cifti",
         {"dscalar.nii",
          encodeCiftiHeader(
              R"(<CIFTI Version="2"><MatrixIndicesMap AppliesToMatrixDimension="1" IndicesMapToDataType="BRAIN_MODELS">)"
              R"(<BrainModel IndexOffset="0" BrainStructure="CIFTI_STRUCTURE_CORTEX_LEFT" SurfaceNumberOfVertices="3">)"
              R"(<VertexIndices>0 2</VertexIndices></BrainModel></MatrixIndicesMap></CIFTI>)",
              2, false, {}) +
              QByteArray(8, 1),
          parseSurface}},
        {"annot", {"L.annot", QByteArray("\0\0\0\1\0\0\0\0\0\0\0\0\0\0\0\1", 16) + QByteArray(8, 0), parseSurface}},
        {"workbook",
         {"xlsx",
          QByteArrayList{
              "<worksheet><row r='1' hidden='0'><c r='A1' t='s'><v>0</v></c><c r='B1' s='1'><f>1</f><v>4</v></c></row>"
              "<mergeCell ref='A1:B2'/></worksheet>",
              "<sst><si><r><t>a</t></r></si></sst>",
              "<styleSheet><numFmt numFmtId='164' formatCode='d'/><cellXfs><xf/><xf "
              "numFmtId='164'/></cellXfs></styleSheet>"}
              .join('\0'),
          parseWorkbook}},
        {"square", {"csv", "0,1,2\n1,0,3.5\n2,3.5,0\n", parseSquare}},
        {"layouts", {"csv", "voxel,b,d\na,b,1\na,c,2\nb,c,-0.5\n", parseLayouts}},
        {"afni",
         {"HEAD",
          "type=integer-attribute name=DATASET_DIMENSIONS count=3 2 2 2 type=integer-attribute name=DATASET_RANK "
          "count=2 3 1 "
          "type=integer-attribute name=SCENE_DATA count=1 0 type=float-attribute name=IJK_TO_DICOM_REAL count=12 1 0 0 "
          "0 0 1 0 0 0 0 1 0",
          [](const QString& path, const QByteArray&) { std::ignore = readAfniHeader(path); }}},
        {"mgh",
         {"mgh", QByteArray("\0\0\0\1", 4).repeated(7) + QByteArray("\0\1", 2) + QByteArray(260, '?'), parseImage}},
        {"mesh",
         {"white", QByteArray("\xff\xff\xfe\n\n\0\0\0\3\0\0\0\1", 13) + QByteArray(48, 0),
          [](const QString& path, const QByteArray&) { std::ignore = readFreeSurferMesh(path); }}},
        {"timing", {"txt", "onset\tduration\ttrial_type\n1\t2\ta\n9\t0\tn/a\n", parseTiming}}};
}

} // namespace
} // namespace voxicon

/// Also leaves the target's seed in the corpus.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    using namespace voxicon;
    if (*argc > 1 && QFileInfo((*argv)[1]).isDir())
        writeFile(QString((*argv)[1]) + "/seed", targets().at(qEnvironmentVariable("VOXICON_FUZZ")).seed);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace voxicon;
    static const Target target = targets().at(qEnvironmentVariable("VOXICON_FUZZ"));
    static const QTemporaryDir folder;
    const QByteArray bytes(data, static_cast<qsizetype>(size));
    QFile file(folder.filePath("input." + target.ending));
    file.remove();
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) != bytes.size())
        std::abort();
    try {
        target.parse(file.fileName(), bytes);
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
