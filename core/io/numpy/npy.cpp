#include "core/io/numpy/npy.h"

#include "core/base/error.h"
#include "core/io/files.h"
#include "core/io/zip_reader.h"

#include <QFloat16>
#include <QRegularExpression>
#include <QtEndian>

#include <cstring>

namespace voxicon {
namespace {

QByteArray takeBytes(auto& stream, double size) {
    QByteArray bytes(size > static_cast<double>(stream.sizeBound()) ? 0 : static_cast<qsizetype>(size),
                     Qt::Uninitialized);
    if (static_cast<double>(stream.read(bytes)) < size)
        throw Error(
            Tr::tr("the file is truncated: it holds less data than its header says. Copy or download it again"));
    return bytes;
}

QString readHeader(auto& stream) {
    QByteArray start(8, 0);
    stream.read(start);
    if (!start.startsWith("\x93NUMPY"))
        throw Error(Tr::tr("this is not a NumPy .npy file"));
    const QByteArray length = takeBytes(stream, start[6] == 1 ? 2 : 4) + QByteArray(2, 0);
    return QString::fromUtf8(takeBytes(stream, qFromLittleEndian<quint32>(length.constData())));
}

template <class T> std::vector<double> numbersIn(const QByteArray& bytes) {
    std::vector<double> numbers(bytes.size() / sizeof(T));
    for (std::size_t at = 0; at < numbers.size(); ++at)
        numbers[at] = static_cast<double>(qFromUnaligned<T>(bytes.constData() + at * sizeof(T)));
    return numbers;
}

ArrayValue readArray(auto& stream, ArrayDepth depth, double mostElements) {
    static const QHash<QString, std::vector<double> (*)(const QByteArray&)> decoders{
        {"f2", numbersIn<qfloat16>}, {"f4", numbersIn<float>},   {"f8", numbersIn<double>},
        {"b1", numbersIn<quint8>},   {"i1", numbersIn<qint8>},   {"i2", numbersIn<qint16>},
        {"i4", numbersIn<qint32>},   {"i8", numbersIn<qint64>},  {"u1", numbersIn<quint8>},
        {"u2", numbersIn<quint16>},  {"u4", numbersIn<quint32>}, {"u8", numbersIn<quint64>}};
    static const QRegularExpression typePattern(R"('descr':\s*'([<>|=])((\w)(\d{1,6}))')");
    static const QRegularExpression shapePattern(R"('shape':\s*\(([\d,L\s]*)\))");
    const QString header = readHeader(stream);
    const QRegularExpressionMatch type = typePattern.match(header);
    const bool unicode = type.captured(3) == "U";
    const bool isText = unicode || type.captured(3) == "S";
    const int itemBytes = type.captured(4).toInt() * (unicode ? 4 : 1);
    if (header.contains("'|O'"))
        throw Error(Tr::tr("it holds pickled Python objects, which are never unpacked. Save the array alone, as in "
                           "np.save(name, results['betasmd']), or convert it with astype(float) or astype(str)"));
    if (itemBytes == 0 || (!isText && !decoders.contains(type.captured(2))))
        throw Error(
            Tr::tr("the array holds neither real numbers nor strings. Convert it with astype(float) or astype(str)"));
    ArrayValue array{.kind = isText ? ArrayValue::Kind::texts : ArrayValue::Kind::numbers,
                     .columnMajor = header.contains("True")};
    double elements = 1;
    for (QString size : shapePattern.match(header).captured(1).remove(' ').split(',', Qt::SkipEmptyParts)) {
        array.shape.push_back(size.remove('L').toULongLong());
        elements *= size.toDouble();
    }
    if (elements > mostElements)
        throw Error(Tr::tr("its arrays are beyond the limit of size"));
    if (depth == ArrayDepth::sizes)
        return array;
    QByteArray bytes = takeBytes(stream, elements * itemBytes);
    const int unit = isText ? itemBytes / type.captured(4).toInt() : itemBytes;
    if (type.captured(1) == (std::endian::native == std::endian::little ? ">" : "<"))
        for (auto* at = bytes.begin(); at != bytes.end(); at += unit)
            std::reverse(at, at + unit);
    if (!isText)
        array.numbers = decoders[type.captured(2)](bytes);
    if (isText) {
        for (qsizetype at = 0; at < bytes.size(); at += itemBytes) {
            QStringDecoder decode(unicode ? QStringDecoder::Utf32 : QStringDecoder::Utf8);
            array.texts << QString(decode(bytes.sliced(at, itemBytes))).section(QChar::Null, 0, 0);
        }
    }
    return array;
}

} // namespace

ArrayValue readNpy(const QString& path, ArrayDepth depth, double mostElements) {
    InputStream stream(path);
    return readArray(stream, depth, mostElements);
}

std::vector<ArrayValue> readNpz(const QString& path, ArrayDepth depth, double mostElements) {
    ZipReader zip(path);
    std::vector<ArrayValue> arrays;
    for (const QString& name : zip.names()) {
        if (!name.endsWith(".npy"))
            continue;
        zip.open(name);
        arrays.push_back(withContext(name, [&] { return readArray(zip, depth, mostElements); }));
        arrays.back().name = name.chopped(4);
        mostElements -= static_cast<double>(arrays.back().numbers.size());
    }
    return arrays;
}

} // namespace voxicon
