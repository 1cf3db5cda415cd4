upload-failed = Discord would not hand that file over. Attach it and try again.
