#include "core/io/files.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/file_kind.h"
#include "core/io/workbook.h"
#include "core/jobs/job.h"

#include <QDateTime>
#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QStringDecoder>
#include <QTimeZone>

#include <xxhash.h>
#include <zlib-ng.h>

#include <algorithm>
#include <vector>

namespace voxicon {
namespace {

constexpr std::size_t blockBytes = std::size_t{256} << 10U;
constexpr int bestDeflateRatio = 1032;

QString hexadecimal(const XXH128_hash_t& hash) {
    return QString("%1%2").arg(hash.high64, 16, 16, QChar('0')).arg(hash.low64, 16, 16, QChar('0'));
}

Error cannotWrite(const QString& path, const QString& cause) {
    return Error(fill(Tr::tr("%1: the file cannot be written (%2)"), QDir::toNativeSeparators(path), cause));
}

// Each call makes a gzip member of its own, which every reader joins up.
QByteArray gzipped(QByteArrayView bytes) {
    constexpr int level = 2;
    constexpr int gzipWindow = 15 + 16;
    zng_stream stream{};
    if (zng_deflateInit2(&stream, level, Z_DEFLATED, gzipWindow, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    QByteArray packed(static_cast<qsizetype>(zng_deflateBound(&stream, bytes.size())), Qt::Uninitialized);
    stream.next_in = reinterpret_cast<const std::uint8_t*>(bytes.data());
    stream.avail_in = bytes.size();
    stream.next_out = reinterpret_cast<std::uint8_t*>(packed.data());
    stream.avail_out = packed.size();
    zng_deflate(&stream, Z_FINISH);
    packed.truncate(static_cast<qsizetype>(stream.total_out));
    zng_deflateEnd(&stream);
    return packed;
}

} // namespace

InputStream::InputStream(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists() && info.isSymLink())
        throw Error(Tr::tr("this is a link to a file that is not there. In a DataLad dataset, get it first"));
    if (!info.exists())
        throw Error(fill(Tr::tr("there is no such file in %1"), QDir::toNativeSeparators(info.absolutePath())));
    if (!info.isFile())
        throw Error(Tr::tr("this is not an ordinary file"));
    gzFile opened = zng_gzopen(qUtf8Printable(path), "rb");
    if (opened == nullptr)
        throw Error(fill(Tr::tr("the file cannot be opened (%1)"), qt_error_string()));
    file_.reset(opened, zng_gzclose);
    zng_gzbuffer(opened, 32U << 10U);

    size_ = info.size();
    sizeBound_ = size_ * (zng_gzdirect(opened) != 0 ? 1 : bestDeflateRatio);
}

std::size_t InputStream::read(std::span<char> buffer) {
    const std::size_t got = zng_gzfread(buffer.data(), 1, buffer.size(), file_.get());
    int status = Z_OK;
    zng_gzerror(file_.get(), &status);
    if (status == Z_BUF_ERROR)
        throw Error(Tr::tr("the file is truncated: its compressed data ends early. Copy or download it again"));
    if (status != Z_OK)
        throw Error(Tr::tr("the file is damaged and cannot be read to its end. Copy or download it again"));
    return got;
}

double InputStream::fractionRead() const {
    return static_cast<double>(zng_gzoffset(file_.get())) / static_cast<double>(size_ + 1);
}

QByteArray readBytes(const QString& path, std::int64_t maximumBytes) {
    InputStream stream(path);
    const auto refuseBeyondLimit = [&](std::int64_t size) {
        if (size > maximumBytes)
            throw Error(fill(Tr::tr("the file is larger than the limit of %1 MiB"), maximumBytes >> 20));
    };
    refuseBeyondLimit(QFileInfo(path).size());
    std::vector<char> block(blockBytes);
    // A gzip file tells its size only when unpacked, so one that could be too large is counted before it is kept.
    if (stream.sizeBound() > maximumBytes) {
        InputStream counted(path);
        std::size_t size = 0;
        while (const std::size_t got = counted.read(block)) {
            checkpoint();
            refuseBeyondLimit(static_cast<std::int64_t>(size += got));
        }
    }
    QByteArray bytes;
    while (const std::size_t got = stream.read(block)) {
        checkpoint();
        bytes.append(block.data(), static_cast<qsizetype>(got));
        refuseBeyondLimit(bytes.size());
    }
    return bytes;
}

QByteArray readText(const QString& path, std::int64_t maximumBytes) {
    if (isWorkbookPath(path))
        return sheetAsText(path, maximumBytes);
    const QByteArray bytes = readBytes(path, maximumBytes);
    refuseUnlessText(bytes);
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    QString text = decode(bytes);
    text.replace("\r\n", "\n").replace('\r', '\n');
    for (const QChar foreign :
         {QChar(QChar::Null), QChar(decode.hasError() ? QChar::ReplacementCharacter : QChar::Null)})
        if (const qsizetype at = text.indexOf(foreign); at >= 0)
            throw Error(fill(Tr::tr("line %1 is not UTF-8 text. Save the file as text in UTF-8"),
                             QStringView(text).first(at).count('\n') + 1));
    return text.toUtf8();
}

QByteArray unpacked(QByteArrayView packed, qsizetype size) {
    constexpr int eitherHeader = 15 + 32;
    zng_stream stream{};
    QByteArray bytes(std::min(size, bestDeflateRatio * packed.size()), Qt::Uninitialized);
    if (zng_inflateInit2(&stream, eitherHeader) != Z_OK)
        throw std::bad_alloc();
    stream.next_in = reinterpret_cast<const std::uint8_t*>(packed.data());
    stream.avail_in = packed.size();
    stream.next_out = reinterpret_cast<std::uint8_t*>(bytes.data());
    stream.avail_out = bytes.size();
    const bool isWhole = zng_inflate(&stream, Z_FINISH) == Z_STREAM_END && std::cmp_equal(stream.total_out, size);
    zng_inflateEnd(&stream);
    if (!isWhole)
        throw Error(Tr::tr("the file is damaged and cannot be read to its end. Copy or download it again"));
    return bytes;
}

AtomicFile::AtomicFile(const QString& path) : file_(path) {
    QFileInfo(path).absoluteDir().mkpath(".");
    require(file_.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
}

void AtomicFile::write(QByteArrayView bytes) {
    while (!bytes.empty()) { // a write that stops short gives no cause, but the next one does
        const qint64 written = file_.write(bytes.data(), bytes.size());
        require(written > 0);
        bytes.slice(written);
    }
}

void AtomicFile::writeAsNamed(QByteArrayView bytes) {
    hasEnding(file_.fileName(), {".gz"}) ? write(gzipped(bytes)) : write(bytes);
}

void AtomicFile::commit() { require(file_.commit()); }

void AtomicFile::require(bool succeeded) const {
    if (!succeeded)
        throw cannotWrite(file_.fileName(), file_.errorString());
}

void writeFile(const QString& path, QByteArrayView bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

void copyFile(const QString& from, const QString& to) {
    QFile source(from);
    if (!source.open(QIODevice::ReadOnly))
        throw fileError(from, fill(Tr::tr("the file cannot be opened (%1)"), source.errorString()));
    AtomicFile copy(to);
    for (qint64 left = source.size(); left > 0; checkpoint()) {
        const QByteArray block = source.read(1 << 20);
        if (block.isEmpty())
            throw fileError(from, source.errorString());
        copy.write(block);
        left -= block.size();
    }
    copy.commit();
}

void moveFile(const QString& from, const QString& to) {
    std::error_code failure;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), failure);
    if (failure)
        throw cannotWrite(to, QString::fromStdString(failure.message()));
}

bool isAmong(const QString& path, const QStringList& files) {
    const QString existing = QFileInfo(path).canonicalFilePath();
    return !existing.isEmpty() && std::ranges::any_of(files, [&](const QString& file) {
        return QFileInfo(file).canonicalFilePath() == existing;
    });
}

void requireWritable(const QString& path, const QStringList& inputs) {
    if (isAmong(path, inputs))
        throw fileError(path, Tr::tr("this is one of the inputs, and would be overwritten. Write somewhere else"));
    const AtomicFile trial(path);
}

QString nameForOldCopy(const QString& path) {
    const qsizetype dot = path.lastIndexOf('.', path.endsWith(".gz") ? -4 : -1);
    const qsizetype ending = dot > path.lastIndexOf('/') ? dot : path.size();
    QString name = path;
    for (int number = 1; isListed(name); ++number)
        name = QString(path).insert(ending, fill(".old-%1", number));
    return name;
}

QByteArray firstLine(const QString& path) {
    constexpr int longest = 1 << 20;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.readLine(longest) : QByteArray();
}

bool isListed(const QString& path) { return QFileInfo::exists(path) || QFileInfo(path).isSymLink(); }

QStringList filesWithin(const QString& path) {
    if (!QFileInfo(path).isDir())
        return {path};
    QStringList files;
    for (QDirIterator within(path, QDir::Files | QDir::System /* a broken link must not pass unseen */,
                             QDirIterator::Subdirectories);
         within.hasNext(); checkpoint()) {
        files << within.next();
        if (files.size() > limits::filesInFolder)
            throw fileError(path,
                            fill(Tr::tr("there are more than %1 files here. Choose fewer"), limits::filesInFolder));
    }
    files.sort();
    return files;
}

QString fileStamps(const QStringList& paths) {
    QString stamps;
    for (const QString& path : paths) {
        const QFileInfo file(fileOf(path));
        stamps += fill("%1\n%2 %3 %4\n", path, file.size(), file.lastModified(QTimeZone::UTC).toMSecsSinceEpoch(),
                       file.metadataChangeTime(QTimeZone::UTC).toMSecsSinceEpoch());
    }
    return stamps;
}

QString contentHash(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw Error(fill(Tr::tr("the file cannot be opened (%1)"), file.errorString()));
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    XXH3_128bits_reset(state.get());
    std::vector<char> block(blockBytes);
    for (qint64 got = 0; (got = file.read(block.data(), blockBytes)) > 0; checkpoint())
        XXH3_128bits_update(state.get(), block.data(), got);
    return hexadecimal(XXH3_128bits_digest(state.get()));
}

QString hashOf(QByteArrayView bytes) { return hexadecimal(XXH3_128bits(bytes.data(), bytes.size())); }

bool hasEnding(const QString& path, const QStringList& endings) {
    return std::ranges::any_of(endings, [&](const QString& end) { return path.endsWith(end, Qt::CaseInsensitive); });
}

} // namespace voxicon
