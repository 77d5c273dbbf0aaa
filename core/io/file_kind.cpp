#include "core/io/file_kind.h"

#include "core/base/error.h"
#include "core/io/files.h"

namespace voxicon {
namespace {

/// Such as "an HDF5 file"; empty for text and for what is unknown.
QString kindOfBytes(QByteArrayView head) {
    struct Kind {
        int offset;
        QByteArrayView signature;
        QString name;
    };
    const std::array kinds{Kind{0, "MATLAB ", Tr::tr("a MATLAB file")},
                           Kind{0, "\x89HDF\r\n", Tr::tr("an HDF5 file")},
                           Kind{0, "\x93NUMPY", Tr::tr("a NumPy array")},
                           Kind{0, "PK\x03\x04", Tr::tr("a zip, as .xlsx and .npz files are")},
                           Kind{0, "\xD0\xCF\x11\xE0", Tr::tr("an Excel or Word file that is old or has a password")},
                           Kind{0, "GGUF", Tr::tr("a GGUF file")},
                           Kind{0, "%PDF-", Tr::tr("a PDF")},
                           Kind{0, "\x89PNG", Tr::tr("a picture")},
                           Kind{0, "\xFF\xD8\xFF", Tr::tr("a picture")},
                           Kind{0, "\x80\x03", Tr::tr("a Python pickle")},
                           Kind{0, "\x80\x04\x95", Tr::tr("a Python pickle")},
                           Kind{0, "\x80\x05\x95", Tr::tr("a Python pickle")},
                           Kind{0, "<!DOCTYPE html", Tr::tr("a web page")},
                           Kind{0, "<!doctype html", Tr::tr("a web page")},
                           Kind{0, "<?xml", Tr::tr("an XML file, as GIFTI is")},
                           Kind{128, "DICM", Tr::tr("a DICOM image")},
                           Kind{344, {"n+1", 4}, Tr::tr("a NIfTI image")},
                           Kind{344, {"ni1", 4}, Tr::tr("a NIfTI image")},
                           Kind{4, {"n+2", 4}, Tr::tr("a NIfTI image")}};
    for (const auto& [offset, signature, name] : kinds)
        if (head.size() > offset && head.sliced(offset).startsWith(signature))
            return name;
    return {};
}

void refusePlaceholder(QByteArrayView head) {
    if (head.startsWith("version https://git-lfs") || head.startsWith("/annex/objects/"))
        throw Error(Tr::tr("this only points to data that has not been downloaded. Get it with DataLad or Git LFS"));
}

} // namespace

void refuseUnlessText(QByteArrayView head) {
    refusePlaceholder(head);
    const bool mayBeWorkbook = head.startsWith("PK") || head.startsWith("\xD0\xCF");
    if (const QString kind = kindOfBytes(head); !kind.isEmpty())
        throw Error(fill(Tr::tr("this is %1, where %2 is needed"), kind, Tr::tr("a text file")) +
                    (mayBeWorkbook ? ". " + Tr::tr("Save a table as .xlsx, or as text such as CSV") : QString()));
}

void refuseOtherKind(const QString& path, const QString& needed, std::initializer_list<QByteArrayView> signatures) {
    QByteArray head(512, 0);
    head.truncate(static_cast<qsizetype>(InputStream(path).read(head)));
    refusePlaceholder(head);
    if (const QString kind = kindOfBytes(head);
        !kind.isEmpty() && kind != needed &&
        std::ranges::none_of(signatures, [&](QByteArrayView signature) { return head.startsWith(signature); }))
        throw Error(fill(Tr::tr("this is %1, where %2 is needed"), kind, needed));
}

} // namespace voxicon
